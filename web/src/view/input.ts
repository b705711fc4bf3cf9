// The editor, and every other way to bring an input.

import type { Dispatch } from "../events";
import { dayOf } from "../jobs";
import type { State } from "../state";
import { inputAt } from "../update/entries";
import { box, button, editor, field, hold, onPress, pressable, say } from "./dom";

/** A longer input is solved, but not put in the editor, which it would slow to a crawl. */
const MOST_EDITED_CHARACTERS = 300_000;

/** Whether this is a field that takes typing, and so has a paste and an undo of its own. */
const isAField = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches("textarea, input:is(:not([type]), [type=number])");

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
  document.onpaste = ({ target, clipboardData }) => {
    if (isAField(target)) return;
    const text = clipboardData?.getData("text") ?? "";
    if (text.trim()) dispatch({ kind: "brought", text });
    else open(clipboardData?.files);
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
  onPress(button("revert"), () => {
    dispatch({ kind: "reverted" });
    button("undo").focus();
  });

  return (state) => {
    const { input, past, future, isSecret } = state;
    const isUnseen = (input.blob && !input.isLoading) || input.text.length > MOST_EDITED_CHARACTERS;
    const text = isUnseen ? "" : input.text;
    if (editor.value !== text) refill(text);
    hold(field("random-size"), state.forms.size);
    editor.placeholder = isUnseen ? `${input.name ?? "This input"} cannot be shown here.` : "";
    box("edited").hidden = !input.original;
    button("revert").hidden = !inputAt(state, input.original);
    field("secret").checked = isSecret;
    // Not disabled, which would take the focus from a keyboard's user.
    button("undo").ariaDisabled = String(past.length === 0 && !state.justForgotten);
    button("redo").ariaDisabled = String(future.length === 0);
    const day = dayOf(state)?.id;
    for (const chip of chips) chip.ariaPressed = String(chip.value === day);
    say("notice", state.notice.replaceAll("`", "'"));
  };
}

/** Puts other text in the editor, with the caret at the end of what has changed, as after an Undo. */
function refill(text: string): void {
  const [old, shorter] = [editor.value, Math.min(editor.value.length, text.length)];
  let [start, end] = [0, 0];
  while (start < shorter && old[start] === text[start]) start++;
  while (start + end < shorter && old.at(-1 - end) === text.at(-1 - end)) end++;
  editor.value = text;
  editor.setSelectionRange(text.length - end, text.length - end);
}

function listenToEditor(dispatch: Dispatch, latest: () => State): void {
  // A mouse seldom selects the line end after the last line.
  const isAllSelected = (): boolean =>
    !(
      editor.value.slice(0, editor.selectionStart) + editor.value.slice(editor.selectionEnd)
    ).trim();
  let replacesAll = false;
  editor.oninput = (event) => {
    const isOneKey = !/Paste|Drop|Cut/.test((event as InputEvent).inputType ?? "");
    dispatch({ kind: "typed", text: editor.value, isOneKey, replacesAll });
    replacesAll = false;
  };
  editor.onpaste = (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    const isAtACaret = editor.selectionStart === editor.selectionEnd;
    const isNew =
      isAllSelected() || (isAtACaret && (/[\r\n]/.test(text.trim()) || !!latest().input.sample));
    // Any other paste edits, as in any text field.
    if (!isNew || !text) return;
    event.preventDefault();
    dispatch({ kind: "brought", text });
  };

  // The browser's own undo knows nothing of what the page put in the editor, and would garble it.
  editor.onbeforeinput = (event) => {
    replacesAll = isAllSelected();
    if (!event.inputType.startsWith("history")) return;
    event.preventDefault();
    dispatch({ kind: event.inputType === "historyUndo" ? "undid" : "redid" });
  };
  document.onkeydown = (event) => {
    const [key, { target }] = [event.key.toLowerCase(), event];
    const hasItsOwn = target !== editor && isAField(target);
    if (!(event.ctrlKey || event.metaKey) || event.altKey || hasItsOwn || !["z", "y"].includes(key))
      return;
    event.preventDefault();
    dispatch({ kind: key === "z" && !event.shiftKey ? "undid" : "redid" });
  };
}
