// All text goes into the page as text nodes, never as markup.

/** The element with this id, which index.html must have. */
export function byId<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return found;
}

export const box = (id: string): HTMLElement => byId(id, HTMLElement);
export const button = (id: string): HTMLButtonElement => byId(id, HTMLButtonElement);
export const field = (id: string): HTMLInputElement => byId(id, HTMLInputElement);
export const select = (id: string): HTMLSelectElement => byId(id, HTMLSelectElement);

export const editor = byId("text", HTMLTextAreaElement);

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Words in which backticks mark names. */
export function withCode(words: string): (Node | string)[] {
  return words.split("`").map((piece, index) => (index % 2 ? make("code", {}, piece) : piece));
}

/** Lines as they are. It can be scrolled, so it takes the focus. */
export function verbatim(...lines: (Node | string)[]): HTMLPreElement {
  return make("pre", { tabIndex: 0 }, ...lines);
}

export function download(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Calls `act` on a click, but not on the second of a double click. */
export function onPress(target: HTMLElement, act: () => void): void {
  target.onclick = (event) => event.detail > 1 || act();
}

export function pressable(label: string, act: () => void): HTMLButtonElement {
  const made = make("button", { type: "button" }, label);
  onPress(made, act);
  return made;
}

const drawnFrom = new WeakMap<HTMLElement, unknown[]>();

/** Fills a box anew only if one of the things that it is made `from` has changed, and says if so. */
export function fill(
  target: HTMLElement,
  from: unknown[],
  children: () => (Node | string)[],
): boolean {
  if (drawnFrom.get(target)?.every((it, index) => it === from[index])) return false;
  drawnFrom.set(target, from);
  target.replaceChildren(...children());
  return true;
}

export function say(id: string, words: string): void {
  fill(box(id), [words], () => withCode(words));
}

/** Leaves a field that is right as it is, so that its caret stays. */
export function hold(target: { value: string }, value: string): void {
  if (target.value !== value) target.value = value;
}

export function table(headings: string[], rows: string[][], caption?: string): HTMLTableElement {
  const line = ([name = "", ...cells]: string[]): HTMLElement =>
    make("tr", {}, make("th", { scope: "row" }, name), ...cells.map((it) => make("td", {}, it)));
  const head = make("tr", {}, ...headings.map((it) => make("th", { scope: "col" }, it)));
  return make(
    "table",
    {},
    ...(caption ? [make("caption", {}, caption)] : []),
    head,
    ...rows.map(line),
  );
}

/** Says whether the browser allowed it. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
