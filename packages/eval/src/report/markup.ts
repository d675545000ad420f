import { visible } from "@zerolayer/wire";

/** HTML or XML that is already escaped. */
export class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type Part = Markup | string | number | false | undefined | readonly Part[];

/** A template for HTML or XML. Whatever is put into it stays text, unless it is `Markup` itself. */
export function markup(literals: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(literals.map((literal, at) => literal + write(parts[at])).join(""));
}

function write(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (Array.isArray(part)) return part.map(write).join("");
  if (part === false || part === undefined) return "";
  return (
    String(part)
      // XML 1.0 cannot hold most controls, or the rest of these, even as references.
      .replace(/[^\P{Cc}\t\n\r]/gu, visible)
      .replace(/[\p{Cs}\ufffe\uffff]/gu, "\ufffd")
      .replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`)
  );
}
