import type { Finding } from "@zerolayer/schema/mock";
import { el, focus } from "./dom.ts";
import { findingNote } from "./findings.ts";
import { type Windowed, windowed } from "./windowed.ts";

const MAX_NOTES = 10;

/** A path, and each path around it, outermost first. */
function stepsTo(path: string): string[] {
  const keys = path.split(".", 12);
  return keys.map((_, at) => keys.slice(0, at + 1).join("."));
}

/** Knows the parts of a request by the API's paths, so it can mark them and go to them. */
export class Places {
  readonly #elements = new Map<string, HTMLElement>();
  readonly #lists = new Map<string, Windowed>();
  readonly #findingsWithin = new Map<string, Finding[]>();

  constructor(findings: Finding[]) {
    for (const finding of findings) {
      for (const path of stepsTo(finding.path)) {
        const within = this.#findingsWithin.get(path) ?? [];
        within.push(finding);
        this.#findingsWithin.set(path, within);
      }
    }
  }

  /** Whether `goTo` has somewhere to go. */
  has(path: string): boolean {
    return stepsTo(path).some((step) => this.#elements.has(step));
  }

  hasFindings(path: string): boolean {
    return this.#findingsWithin.has(path);
  }

  /** Names an element, and marks it with the findings that belong to no part of it. */
  mark(path: string, element: HTMLElement): HTMLElement {
    const within = this.#findingsWithin.get(path) ?? [];
    const own = within.filter((found) => !this.#belongsDeeper(found, path));
    const place = own.length > 0 ? flag(element, own) : element;
    place.dataset.path = path;
    this.#elements.set(path, place);
    return place;
  }

  /** Draws the list at a path, with its first offending items in view. */
  list(
    path: string,
    items: unknown[],
    noun: string,
    draw: (item: unknown, path: string) => HTMLElement,
  ): HTMLElement {
    const list = windowed(items, noun, (item, at) =>
      this.mark(`${path}.${at}`, draw(item, `${path}.${at}`)),
    );
    this.#lists.set(path, list);
    const findings = this.#findingsWithin.get(path) ?? [];
    for (const finding of findings.slice(0, MAX_NOTES)) {
      list.reveal(Number.parseInt(finding.path.slice(path.length + 1), 10));
    }
    return list.element;
  }

  /** Brings a place into view, or else the nearest thing around it. */
  goTo(path: string): void {
    const keys = path.split(".");
    let target: HTMLElement | undefined;
    for (const [at, step] of stepsTo(path).entries()) {
      this.#lists.get(step)?.reveal(Number(keys[at + 1]));
      target = this.#elements.get(step) ?? target;
    }
    if (!target) return;
    for (let around = target.parentElement; around; around = around.parentElement) {
      if (around instanceof HTMLDetailsElement) around.open = true;
    }
    target.scrollIntoView({ block: target.offsetHeight > innerHeight / 2 ? "start" : "center" });
    focus(target);
  }

  /** An item of a list counts though it may not be drawn yet. */
  #belongsDeeper(finding: Finding, path: string): boolean {
    const steps = stepsTo(finding.path);
    return steps.some(
      (step, at) =>
        step.length > path.length &&
        (this.#elements.has(step) || this.#lists.has(steps[at - 1] ?? "")),
    );
  }
}

function flag(element: HTMLElement, findings: Finding[]): HTMLElement {
  const severity = findings.some((found) => found.severity === "error") ? "error" : "warning";
  return el(
    "div",
    `flagged ${severity}`,
    element,
    ...findings.slice(0, MAX_NOTES).map(findingNote),
  );
}
