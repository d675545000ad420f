import type { Project } from "../project.ts";
import type { Library } from "../resolve/value.ts";
import type { Grammar } from "../syntax/builder.ts";
import type { Module } from "../syntax/tree.ts";

/** All that is particular to one language. */
export interface Language {
  grammar: Grammar;
  /** The functions and methods whose results can be worked out without running anything. */
  library: Library;
  /** The files of the project that an import names. None, if it is from elsewhere. */
  locate(from: string, module: Module, project: Project): string[];
  /** The files that share their top-level names with this one. */
  siblings?(module: Module, project: Project): string[];
  /** Code that turns a value into the text that an interpolation would give. */
  convert(code: string, format: string | undefined): string;
  /** How the language writes a string key, and an object of such keys. */
  key(name: string): string;
  object(entries: string): string;
}
