import type { EvalCase, EvalCheck } from "@zerolayer/schema/eval";
import { nearest } from "@zerolayer/wire";
import { setKey } from "@zerolayer/wire/json";
import Papa from "papaparse";
import { atLine, type Located, type Refuse } from "./located.ts";

const TEXT_CHECKS = [
  "contains",
  "not_contains",
  "equals",
  "matches",
  "not_matches",
  "function",
  "judge",
] as const satisfies (keyof EvalCheck)[];
const LIST_CHECKS = ["tools_called", "tools_not_called"] as const satisfies (keyof EvalCheck)[];
const COLUMNS: string[] = ["name", "input", "tags", ...TEXT_CHECKS, ...LIST_CHECKS];
/** As mere data, these would be ignored in silence. */
const UNSUPPORTED = /^(messages|checks|params|json_schema|no_guard_hit|ignore_case)$/;
const PARAM_PREFIX = /^params\./i;

/** A spreadsheet's locale decides which of these it writes. */
const DELIMITERS = [",", ";", "\t", "|"];
/** How far down the header may be, below a title. */
const HEADER_ROWS = 20;

interface Row {
  cells: string[];
  refuse: Refuse;
}

/**
 * Reads a case from each row below the header. A column is a field of the case, a check, or
 * `params.NAME`. Any other goes into the case's `data`. An empty cell sets nothing.
 */
export function readCsv(given: string, file: string): Located<EvalCase>[] {
  const text = given.replace(/\r\n?/g, "\n");
  // The header decides the delimiter. A guess from the rows would be misled by their prose.
  const delimiter = DELIMITERS.find((delimiter) =>
    Papa.parse<string[]>(text, { delimiter, preview: HEADER_ROWS }).data.some(isHeader),
  );
  if (!delimiter) throw atLine(file, 1)([], "No column is named `input`. Add a row of names.");

  const all = rowsOf(text, delimiter, file);
  const [header, ...rows] = all.slice(all.findIndex(({ cells }) => isHeader(cells)));
  const columns = columnsOf(header as Row);
  // With one column, a spreadsheet that writes semicolons has no reason to quote a comma.
  if (columns.length === 1) for (const row of rows) row.cells = [row.cells.join(delimiter)];
  return rows.map((row) => ({
    value: caseOf(row, columns),
    // A check's place is its column.
    refuse: (location, message) => row.refuse(location.slice(-1), message),
  }));
}

function rowsOf(text: string, delimiter: string, file: string): Row[] {
  const rows: Row[] = [];
  let line = 1;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    step({ data: cells, errors }) {
      const refuse = atLine(file, line);
      if (errors.length > 0) {
        throw refuse([], 'The quotes do not pair up. In a quoted cell, write `"` as `""`.');
      }
      if (cells.some((cell) => cell.trim())) rows.push({ cells, refuse });
      line += cells.join("").split("\n").length;
    },
  });
  return rows;
}

function isHeader(cells: string[]): boolean {
  return cells.some((cell) => plainName(cell) === "input");
}

function plainName(title: string): string {
  return title
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, "_");
}

function columnsOf({ cells, refuse }: Row): string[] {
  const columns = cells.map((title) => {
    const name = plainName(title);
    if (COLUMNS.includes(name)) return name;
    if (UNSUPPORTED.test(name)) {
      const cure =
        name === "params" ? "Write `params.NAME`." : "Put it in the suite, or use JSONL.";
      throw refuse([title], `A CSV file cannot have this column. ${cure}`);
    }
    const meant = /^param\./.test(name) ? "params.NAME" : nearest(name, COLUMNS, 1);
    if (meant) throw refuse([title], `Did you mean \`${meant}\`? If not, rename the column.`);
    return title.trim();
  });
  const isCheck = (name: string): boolean =>
    isOneOf(name, TEXT_CHECKS) || isOneOf(name, LIST_CHECKS);
  const twice = columns.find((name, at) => name && !isCheck(name) && columns.indexOf(name) < at);
  if (twice) throw refuse([twice], "Two columns have this name. Only a check's may be repeated.");
  return columns;
}

function caseOf({ cells, refuse }: Row, columns: string[]): EvalCase {
  const found = { params: {}, data: {}, checks: [] as EvalCheck[] } satisfies EvalCase;
  const fields: EvalCase = {};
  for (const [at, cell] of cells.entries()) {
    const [column, value] = [columns[at], cell.trim()];
    if (!value) continue;
    if (column === undefined) {
      throw refuse([], "The row has more cells than the header. Put quotes around a cell's text.");
    }
    if (column === "name" || column === "input") fields[column] = value;
    else if (column === "tags") fields.tags = listIn(value);
    else if (isOneOf(column, TEXT_CHECKS)) found.checks.push({ [column]: value });
    else if (isOneOf(column, LIST_CHECKS)) found.checks.push({ [column]: listIn(value) });
    else if (PARAM_PREFIX.test(column))
      setKey(found.params, column.replace(PARAM_PREFIX, ""), value);
    else if (column) setKey(found.data, column, value);
  }
  if (!fields.input) throw refuse(["input"], "The cell is empty. Fill it, or remove the row.");
  return { ...fields, ...found };
}

function listIn(cell: string): string[] {
  return cell.split(/[,;\n]/).flatMap((item) => item.trim() || []);
}

function isOneOf(name: string, names: readonly string[]): boolean {
  return names.includes(name);
}
