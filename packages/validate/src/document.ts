import { messageOf, ZerolayerError } from "@zerolayer/wire";
import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument } from "yaml";
import { cureOf } from "./shape/cure.ts";
import { isGate, type Key, type Shape } from "./shape/fault.ts";

export interface Problem {
  location: readonly Key[];
  message: string;
}

export interface ReadDocument<Value> {
  value: Value;
  /** An error for problems that the shape cannot see, with the line of each. */
  error(problems: Problem[]): ZerolayerError;
}

const MAX_SHOWN = 20;

/**
 * Reads a YAML or JSON file that users keep, and checks it against its generated shape. Errors
 * give `file:line:column`. `firstLine` is for YAML that starts part of the way into its file.
 */
export function readDocument<Value>(
  text: string,
  shape: Shape<Value>,
  file: string,
  firstLine = 1,
): ReadDocument<Value> {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, merge: true, prettyErrors: false });

  function invalid(problems: [offset: number, message: string][]): ZerolayerError {
    const lines = problems.slice(0, MAX_SHOWN).map(([offset, message]) => {
      const { line, col } = lineCounter.linePos(offset);
      return `${file}:${line + firstLine - 1}:${col}: ${message}`;
    });
    if (problems.length > MAX_SHOWN) lines.push(`and ${problems.length - MAX_SHOWN} more`);
    return new ZerolayerError("invalid_file", lines.join("\n"), { status: 400 });
  }

  const error = (problems: Problem[]): ZerolayerError =>
    invalid(
      problems.map(({ location, message }) => [
        offsetOf(document, location),
        location.length > 0 ? `${location.join(".")}: ${message}` : message,
      ]),
    );

  if (document.errors.length > 0)
    throw invalid(document.errors.map(({ pos, message }) => [pos[0], message]));
  let value: unknown;
  try {
    value = document.toJS({ maxAliasCount: 10_000 });
  } catch (cause) {
    throw invalid([[0, messageOf(cause)]]);
  }

  const faults = shape(value)?.filter((fault) => !isGate(fault)) ?? [];
  if (faults.length > 0) {
    throw error(
      faults.map((fault) => ({ ...fault, message: `${fault.message}. ${cureOf(fault)}` })),
    );
  }
  return { value: value as Value, error };
}

/** Where the place's key is, or else the nearest thing around it that the text has. */
function offsetOf(document: Document, location: readonly Key[]): number {
  for (let depth = location.length; depth > 0; depth--) {
    const parent = document.getIn(location.slice(0, depth - 1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === location[depth - 1])
          ?.key
      : document.getIn(location.slice(0, depth), true);
    if (isNode(node) && node.range) return node.range[0];
  }
  return document.contents?.range?.[0] ?? 0;
}
