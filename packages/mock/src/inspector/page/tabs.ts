import { button, el, fill } from "./dom.ts";

/** Tabs whose panels are drawn when first shown, and then kept. The arrow keys move between them. */
export class Tabs<Name extends string> {
  readonly bar = el("div", { className: "tabs", role: "tablist" });
  readonly panel = el("div", { className: "panel", role: "tabpanel", tabIndex: 0 });
  readonly #views: Record<Name, () => HTMLElement>;
  readonly #names: Name[];
  readonly #drawn = new Map<Name, HTMLElement>();
  #current = 0;

  constructor(views: Record<Name, () => HTMLElement>) {
    this.#views = views;
    this.#names = Object.keys(views) as Name[];
    for (const [at, name] of this.#names.entries()) {
      this.bar.append(
        Object.assign(
          button("", () => this.select(at), name),
          { role: "tab" },
        ),
      );
    }
    this.bar.onkeydown = ({ key }) => {
      const step = key === "ArrowRight" ? 1 : key === "ArrowLeft" ? this.#names.length - 1 : 0;
      if (step === 0) return;
      this.select((this.#current + step) % this.#names.length);
      (this.bar.children[this.#current] as HTMLElement).focus();
    };
  }

  select(index: number): void {
    const name = this.#names[index];
    if (name === undefined) return;
    const moved = index !== this.#current;
    this.#current = index;
    this.bar.querySelectorAll("button").forEach((tab, at) => {
      tab.ariaSelected = `${at === index}`;
      tab.tabIndex = at === index ? 0 : -1;
    });
    const view = this.#drawn.get(name) ?? this.#views[name]();
    this.#drawn.set(name, view);
    this.panel.ariaLabel = name;
    if (view.parentElement !== this.panel) fill(this.panel, view);
    if (moved) this.panel.scrollTop = 0;
  }

  /** Draws these panels again, or all of them. */
  redraw(names: Name[] = this.#names): void {
    for (const name of names) this.#drawn.delete(name);
    this.select(this.#current);
  }
}
