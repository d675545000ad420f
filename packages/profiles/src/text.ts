import { nearest } from "@zerolayer/wire";

/** A caller's text, short enough for a message. */
export function quoted(text: string): string {
  return `\`${text.length > 80 ? `${text.slice(0, 80)}…` : text}\``;
}

/** Names the nearest candidate, or else says `otherwise`. */
export function suggest(name: string, candidates: Iterable<string>, otherwise: string): string {
  const meant = nearest(name, candidates);
  return meant === undefined ? otherwise : `Did you mean \`${meant}\`?`;
}

export function suggestParam(name: string, params: ReadonlyMap<string, unknown>): string {
  const names = [...params.keys()];
  const all = names.length > 0 ? `Its params are: ${names.join(", ")}.` : "It has no params.";
  return suggest(name, names, all);
}
