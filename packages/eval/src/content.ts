import { objectsIn } from "@zerolayer/wire/json";

/** The text of a message's content. Texts that a tool call separates are on separate lines. */
export function textOf(content: unknown): string {
  if (typeof content === "string") return content;
  const runs = [""];
  for (const { type, text } of objectsIn(content)) {
    if (type === "text") runs[runs.length - 1] += String(text);
    else runs.push("");
  }
  return runs.filter(Boolean).join("\n");
}
