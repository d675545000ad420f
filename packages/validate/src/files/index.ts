export { checkFiles, type FileOptions } from "./check-files.ts";
export { type FixOptions, fixFile } from "./fix-file.ts";
export type { Streams } from "./input.ts";
export { type FileRecord, readRecords } from "./records.ts";
export type { Totals } from "./report.ts";
export { findSyntaxError } from "./syntax.ts";
