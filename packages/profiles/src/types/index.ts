import { ZerolayerError } from "@zerolayer/wire";
import type { ProfileSet } from "../set.ts";
import { quoted } from "../text.ts";
import { printGo } from "./go.ts";
import type { Printer } from "./printer.ts";
import { printPython } from "./python.ts";
import { printTypeScript } from "./typescript.ts";

const printers = new Map<string, Printer>([
  ["go", printGo],
  ["python", printPython],
  ["typescript", printTypeScript],
]);

/** A source file that makes a wrong profile name or param a compile error. */
export function printTypes(set: ProfileSet, language: string): string {
  const print = printers.get(language);
  if (!print) {
    const message = `There are no types for ${quoted(language)}. The languages are: ${[...printers.keys()].join(", ")}.`;
    throw new ZerolayerError("unknown_language", message);
  }
  return print(set);
}
