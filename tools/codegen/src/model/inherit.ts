import type { Declaration } from "./model.ts";

/** An extension with its base's parts copied in, so that no emitter needs to know of inheritance. */
export function inherit(own: Declaration, base: Declaration | undefined): Declaration {
  const doc = own.doc || (base?.doc ?? "");
  if (own.kind === "enum" && base?.kind === "enum") {
    return { ...own, doc, values: [...base.values, ...own.values] };
  }
  if (own.kind === "union" && base?.kind === "union") {
    return { ...own, doc, members: override(base.members, own.members) };
  }
  if (own.kind === "object" && base?.kind === "object") {
    const fields = override(base.fields, own.fields);
    return { ...own, doc, tag: own.tag ?? base.tag, rest: own.rest ?? base.rest, fields };
  }
  throw new Error(`${own.id}: it extends ${own.extends}, but there is no such ${own.kind}`);
}

/** A part of the same name takes the inherited one's place. The others follow. */
function override<Part extends { name: string }>(inherited: Part[], own: Part[]): Part[] {
  return [...new Map([...inherited, ...own].map((part) => [part.name, part])).values()];
}
