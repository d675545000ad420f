import type { Key } from "@zerolayer/validate";
import type { ReadOptions } from "@zerolayer/validate/document";
import { visible, ZerolayerError } from "@zerolayer/wire";

/** Makes the error for a fault at a place in a value. It names the file and the line. */
export type Refuse = (location: Key[], message: string) => ZerolayerError;

/** A value from a file, which can still say where it stood. */
export interface Located<Value> {
  value: Value;
  refuse: Refuse;
}

export const PATTERN_PLACES: ReadOptions = {
  patterns: {
    at: /(^|\.)checks\.\d+\.((not_)?matches|json_schema\.(.+\.)?pattern)$/,
    flags: "inline",
  },
};

/** The `Refuse` for a part of the value. */
export function below(refuse: Refuse, ...path: Key[]): Refuse {
  return (location, message) => refuse([...path, ...location], message);
}

/** The `Refuse` for a value that has a line of a file to itself. */
export function atLine(file: string, line: number): Refuse {
  return (location, message) => {
    const place = location.length > 0 ? `${location.join(".")}: ` : "";
    return new ZerolayerError("invalid_file", visible(`${file}:${line}: ${place}${message}`));
  };
}
