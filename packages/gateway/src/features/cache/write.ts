import type { Placement } from "@zerolayer/wire/cache";
import { type Outline, RawJson, ROOT, type Token } from "@zerolayer/wire/json/document";

/** Text to stand in place of the bytes from one position up to another. */
type Edit = [from: number, to: number, text: string];

/** The new value of each top-level field that gets a marker. All its other bytes are kept. */
export function markedSections(
  outline: Outline,
  placements: Placement<Token>[],
): Record<string, RawJson> {
  const sections: Record<string, RawJson> = {};
  for (const name of new Set(placements.map(({ position }) => position[0]))) {
    const edits = placements
      .filter(({ position }) => position[0] === name)
      .sort((a, b) => a.node - b.node)
      .flatMap((placement) => editsFor(outline, placement));
    const section = outline.member(ROOT, name) as Token;
    const parts: Buffer[] = [];
    let copied = outline.startOf(section);
    for (const [from, to, text] of edits) {
      parts.push(outline.bytes.subarray(copied, from), Buffer.from(text));
      copied = to;
    }
    sections[name] = new RawJson([
      ...parts,
      outline.bytes.subarray(copied, outline.endOf(section)),
    ]);
  }
  return sections;
}

function editsFor(outline: Outline, { node, marker }: Placement<Token>): Edit[] {
  const json = JSON.stringify(marker);
  const [start, end] = [outline.startOf(node), outline.endOf(node)];
  if (outline.kindOf(node) === "string") {
    return [
      [start, start, '[{"type":"text","text":'],
      [end, end, `,"cache_control":${json}}]`],
    ];
  }
  const unset = outline.member(node, "cache_control");
  if (unset === undefined) return [[end - 1, end - 1, `,"cache_control":${json}`]];
  // Some SDKs write a null. Any other value is the caller's fault, which the upstream reports.
  const isNull = outline.kindOf(unset) === "null";
  return isNull ? [[outline.startOf(unset), outline.endOf(unset), json]] : [];
}
