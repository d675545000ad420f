export type Child = Node | string | false | null | undefined;

/** Makes an element. Strings become text nodes, so nothing from a request is ever read as markup. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  props: string | Partial<HTMLElementTagNameMap[Tag]>,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (props) Object.assign(element, typeof props === "string" ? { className: props } : props);
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

export function button(className: string, onclick: () => void, ...label: Child[]): HTMLElement {
  return el("button", { type: "button", className, onclick }, ...label);
}

/** A disclosure whose body is made when it is first opened. */
export function fold(className: string, summary: Child[], body: () => Child): HTMLDetailsElement {
  const details = el("details", className, el("summary", "", ...summary));
  details.addEventListener("toggle", () => details.append(body() || ""), { once: true });
  return details;
}

/** Names and values in two columns. */
export function table(pairs: [name: string, value: Child][]): HTMLElement {
  const rows = pairs.map(([name, value]) => el("div", "", el("dt", "", name), el("dd", "", value)));
  return el("dl", "table", ...rows);
}

/** Puts the keyboard on an element that is no control. */
export function focus(element: HTMLElement): void {
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
}
