import type { EvalCase } from "@zerolayer/schema/eval";
import { readDocument } from "@zerolayer/validate/document";
import * as shapes from "@zerolayer/validate/shapes/eval";
import { messageOf } from "@zerolayer/wire";
import { parseJson, parseKeepingDigits } from "@zerolayer/wire/json";
import { atLine, type Located } from "./located.ts";

/** Reads a case from each line that is not blank. */
export function readJsonLines(text: string, file: string): Located<EvalCase>[] {
  return text.split(/\r\n?|\n/).flatMap((line, at) => {
    if (!line.trim()) return [];
    const refuse = atLine(file, at + 1);
    let value: unknown;
    try {
      value = parseKeepingDigits(line, parseJson);
    } catch (error) {
      const cause = messageOf((error as Error).cause ?? error);
      throw refuse([], `This is not JSON (${cause}). Write each case as one object on one line.`);
    }
    // The slower reader words each fault, and finds its column.
    if (shapes.EvalCase(value)) readDocument(line, shapes.EvalCase, file, { firstLine: at + 1 });
    return { value: value as EvalCase, refuse };
  });
}
