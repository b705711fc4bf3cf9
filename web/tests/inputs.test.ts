import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { expect, test } from "@playwright/test";
import { bring, checkout, file, inputsOf, open, press } from "./page";

for (const folder of (process.env.FOLDERS ?? "tricky forms").split(" ")) {
  test(`every file in ${folder} gets its answers`, async ({ page }) => {
    await open(page);
    for (const file of inputsOf(folder)) {
      const answers = readFileSync(file.replace(/txt$/, "answers"), "utf8").trim().split(/\s+/);
      await bring(page, file);
      if (file.endsWith("day15-one-cell.txt")) await press(page, "Read it as Chiton anyway");
      await expect(page.locator("#read")).toContainText(`${basename(file)}: `);
      await expect(page.locator("dd"), file).toHaveText(
        answers.map((it) => (it === "none" ? "no route" : it)),
      );
    }
  });
}

test("every refused file gets the runner's message", async ({ page }) => {
  test.setTimeout(900_000);
  const files = inputsOf("refused");
  const words = ["run", "--quiet", "-p", "runner", "--", ...files, "--format", "json"];
  const rows = JSON.parse(spawnSync("cargo", words, { cwd: checkout, encoding: "utf8" }).stdout);
  expect(rows).toHaveLength(files.length);
  await open(page);
  for (const { input, error } of rows) {
    await bring(page, input);
    await expect(page.locator("#problem p")).toHaveText(
      basename(input) + error.slice(input.length).replace(/\. `--as .*/, ""),
    );
  }
});

test("a file whose name has another day is solved only if I insist, and then stays so", async ({
  page,
}) => {
  await open(page);
  await bring(page, file("2021_11_input.txt", "123\n456\n789\n"));
  await expect(page.locator("#problem p")).toContainText("its path names day 11 of 2021");
  await press(page, "Read it as Chiton anyway");
  await expect(page.locator("dd").first()).toHaveText("20");
  await page.reload();
  await expect(page.locator("dd").first()).toHaveText("20");
});

test("a refusal marks its place, and users' text stays text", async ({ page }) => {
  await open(page);
  await page.locator("#text").fill("1234567\n12<b>x1\n1234567\n1234567");
  await expect(page.locator("#problem mark")).toHaveText("<");
  await expect(page.locator("#problem pre")).toHaveText("12<b>x1");
  await page.getByRole("button", { name: "Go to line 2" }).click();
  await page.keyboard.type("9");
  await expect(page.locator("#text")).toHaveValue(/^1234567\n129<b>x1\n/);
});

test("Go to line scrolls there", async ({ page }) => {
  await open(page);
  await page.locator("#text").fill(`${"1234567\n".repeat(80)}12x4567\n${"1234567\n".repeat(80)}`);
  await page.locator("#text").evaluate((editor) => editor.scrollTo(0, 0));
  await press(page, "Go to line 81");
  const share = await page
    .locator("#text")
    .evaluate((it) => (it.scrollTop + it.clientHeight / 2) / it.scrollHeight);
  expect(share).toBeCloseTo(0.5, 1);
});

test("a file that comes with another is named, and so is the other", async ({ page }) => {
  await open(page);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    for (const name of ["a.txt", "b.txt"]) transfer.items.add(new File(["510 7,12"], name));
    return transfer;
  });
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await expect(page.locator("#notice")).toContainText("This is a.txt, and not b.txt");
  await expect(page.locator("dd").last()).toHaveText("40");
});

test("a huge file is refused, and what was typed is kept", async ({ page }, info) => {
  await open(page);
  await page.locator("#text").fill("510 7,12");
  await expect(page.locator("dd").last()).toHaveText("40");
  writeFileSync(info.outputPath("huge.txt"), Buffer.alloc(70 << 20, "1"));
  await bring(page, info.outputPath("huge.txt"));
  await expect(page.locator("#problem")).toContainText(/huge.txt: .*the limit is 64 MiB/);
  await press(page, "Undo");
  await expect(page.locator("#text")).toHaveValue("510 7,12");
});

test("a failed load is explained, and what was typed is kept", async ({ page }) => {
  await page.route("**/*.wasm", async (route) => {
    await page.locator("#text").fill("mine");
    await route.abort();
  });
  await page.goto("./");
  await expect(page.locator("#problem")).toContainText("could not be loaded");
  await expect(page.locator("#text")).toHaveValue("mine");
});

test("a browser without vectors is told so", async ({ page }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await page.goto("./");
  await expect(page.locator("#problem")).toContainText("lacks WebAssembly's vector instructions");
});
