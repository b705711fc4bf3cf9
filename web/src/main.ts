import { Engine, messageOf } from "./engine";
import { Page } from "./page";
import { showProblem } from "./result";

async function start(): Promise<Page> {
  const engine = await Engine.load();
  const { days, mostBytes } = await engine.call("catalogue");
  return new Page(engine, days, mostBytes);
}

start().catch((thrown) => showProblem(messageOf(thrown)));
