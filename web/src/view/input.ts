// The editor, and every other way to bring an input.

import type { Dispatch } from "../events";
import { dayOf } from "../jobs";
import type { State } from "../state";
import { keptOf } from "../storage";
import { box, button, editor, field, hold, onPress, pressable, say } from "./dom";

export function inputView(dispatch: Dispatch, latest: () => State): (state: State) => void {
  const chips = latest().days.map(({ id, name }) => {
    const chip = pressable(name, () => dispatch({ kind: "sampled", sample: { day: id } }));
    return Object.assign(chip, { title: `Day ${id}'s example`, value: id });
  });
  box("days").replaceChildren(...chips);
  listenToEditor(dispatch, latest);

  const open = (files: FileList | null | undefined): void => {
    const [file, ...others] = files ?? [];
    if (file)
      dispatch({ kind: "opened", file, name: file.name, others: others.map((it) => it.name) });
  };
  onPress(button("open"), () => field("file").click());
  field("file").onchange = () => {
    open(field("file").files);
    field("file").value = "";
  };
  document.ondragover = (event) => event.preventDefault();
  document.ondrop = (event) => {
    if (event.dataTransfer?.files.length) event.preventDefault();
    open(event.dataTransfer?.files);
  };
  const random = (): void => {
    const { day, forms } = latest();
    const [seed, size] = [String(Math.floor(Math.random() * 1e6)), forms.size.trim() || undefined];
    dispatch({ kind: "sampled", sample: { day, seed, size } });
  };
  onPress(button("random"), random);
  field("random-size").oninput = () =>
    dispatch({ kind: "filled", forms: { size: field("random-size").value } });
  field("random-size").onkeydown = (event) => event.key !== "Enter" || random();
  field("secret").onchange = () =>
    dispatch({ kind: "set", flags: { isSecret: field("secret").checked } });
  button("undo").onclick = () => dispatch({ kind: "undid" });
  button("redo").onclick = () => dispatch({ kind: "redid" });
  onPress(button("forget"), () => dispatch({ kind: "forgot" }));

  return (state) => {
    const { input, past, future, isSecret } = state;
    hold(editor, input.text);
    hold(field("random-size"), state.forms.size);
    const isUnseen = input.blob && !input.isLoading;
    editor.placeholder = isUnseen ? `${input.name ?? "This input"} cannot be shown here.` : "";
    field("secret").checked = isSecret;
    // Not disabled, which would take the focus from a keyboard's user.
    button("undo").ariaDisabled = String(past.length === 0);
    button("redo").ariaDisabled = String(future.length === 0);
    button("forget").hidden = !keptOf(state).text && !isSecret;
    const day = dayOf(state)?.id;
    for (const chip of chips) chip.ariaPressed = String(chip.value === day);
    say("notice", state.notice.replaceAll("`", "'"));
  };
}

function listenToEditor(dispatch: Dispatch, latest: () => State): void {
  editor.oninput = (event) =>
    dispatch({ kind: "typed", text: editor.value, time: event.timeStamp });
  editor.onpaste = (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    const { value, selectionStart, selectionEnd } = editor;
    const joined = value.slice(0, selectionStart) + text + value.slice(selectionEnd);
    // One word is no whole input, and a selection says where the text is to go.
    const isAimed = selectionStart < selectionEnd && joined !== text && !latest().input.sample;
    if (!/\s/.test(text.trim()) || isAimed) return;
    event.preventDefault();
    dispatch(
      joined === text
        ? { kind: "brought", text }
        : { kind: "pasted", text, joined: joined.replace(/\r\n?/g, "\n") },
    );
  };

  // The browser's own undo knows nothing of what the page put in the editor, and would garble it.
  editor.onbeforeinput = (event) => {
    if (!event.inputType.startsWith("history")) return;
    event.preventDefault();
    dispatch({ kind: event.inputType === "historyUndo" ? "undid" : "redid" });
  };
  document.onkeydown = (event) => {
    const [key, { target }] = [event.key.toLowerCase(), event];
    const hasItsOwn =
      target !== editor &&
      target instanceof Element &&
      target.matches("textarea, input:is(:not([type]), [type=number])");
    if (!(event.ctrlKey || event.metaKey) || event.altKey || hasItsOwn || !["z", "y"].includes(key))
      return;
    event.preventDefault();
    dispatch({ kind: key === "z" && !event.shiftKey ? "undid" : "redid" });
  };
}
