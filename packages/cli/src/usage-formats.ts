// A usage report as a table and as CSV. End users and tags are text from callers, and stay text.

import type { UsageReport, UsageRow } from "@zerolayer/schema/context";
import { visible } from "@zerolayer/wire";
import { formatDollars, parseDollars } from "@zerolayer/wire/prices";
import Papa from "papaparse";
import { parseList } from "./flags.ts";

const CSV_FIGURES = [
  "requests",
  "attempts",
  "unpriced_attempts",
  "estimated_attempts",
  "open_attempts",
  "input_tokens",
  "cache_write_5m_tokens",
  "cache_write_1h_tokens",
  "cache_read_tokens",
  "output_tokens",
  "web_searches",
  "cache_hit_share",
  "cache_unread_tokens",
  "cache_saved_usd",
  "cost_usd",
] as const satisfies (keyof UsageRow)[];

const TABLE_FIGURES: Record<string, (row: UsageRow) => string> = {
  requests: (row) => count(row.requests),
  input: (row) => count(row.input_tokens),
  "cache write": (row) => count(row.cache_write_5m_tokens + row.cache_write_1h_tokens),
  "cache read": (row) => count(row.cache_read_tokens),
  output: (row) => count(row.output_tokens),
  "hit share": (row) => `${(row.cache_hit_share * 100).toFixed(1)}%`,
  "never read": (row) => count(row.cache_unread_tokens),
  "saved, $": (row) => dollars(row.cache_saved_usd),
  "cost, $": ({ cost_usd, unpriced_attempts, estimated_attempts }) => {
    const rest = cost_usd !== null && unpriced_attempts > 0 ? " + unpriced" : "";
    return `${cost_usd !== null && estimated_attempts > 0 ? "~" : ""}${dollars(cost_usd)}${rest}`;
  },
};

/**
 * A spreadsheet runs a cell that starts like a formula, so such text gets an apostrophe in front. A
 * negative amount is left alone. Where `;` separates cells, a formula can also start after one.
 */
const FORMULA = /^(?!-\d+(\.\d+)?$)\s*[=+\-@＝＋－＠]/;
const FORMULA_AFTER_SEMICOLON = /;(?=[\s"]*[=+\-@＝＋－＠])/g;

export function usageCsv({ rows }: UsageReport, by: string): string {
  const groups = groupsIn(by);
  const data = rows.map((row) => [
    ...groups.map((name) => groupOf(row, name).replace(FORMULA_AFTER_SEMICOLON, ";'")),
    ...CSV_FIGURES.map((name) => row[name] ?? "unpriced"),
  ]);
  return `${Papa.unparse([[...groups, ...CSV_FIGURES], ...data], { escapeFormulae: FORMULA })}\r\n`;
}

export function usageTable({ rows }: UsageReport, by: string): string {
  if (rows.length === 0) return "No usage was recorded in this period.";
  const groups = groupsIn(by);
  const head = [...groups, ...Object.keys(TABLE_FIGURES)];
  const body = rows.map((row) => [
    ...groups.map((name) => groupOf(row, name) || "-"),
    ...Object.values(TABLE_FIGURES).map((figure) => figure(row)),
  ]);
  const widths = head.map((name, column) =>
    body.reduce((widest, cells) => Math.max(widest, cells[column]?.length ?? 0), name.length),
  );
  const align = (cell: string, column: number): string =>
    cell[column < groups.length ? "padEnd" : "padStart"](widths[column] ?? 0);
  return [head, ...body].map((cells) => cells.map(align).join("  ")).join("\n");
}

/** What a reader must know before trusting the figures. */
export function usageNotes({ rows, retained_since }: UsageReport): string[] {
  const notes = {
    unpriced_attempts: "Attempts whose model has no price, and whose cost is left out",
    estimated_attempts: "Attempts whose tokens or price are estimates",
    open_attempts: "Attempts that are running or were cut off by a crash, and may cost more",
  } as const;
  const counted = Object.entries(notes).flatMap(([name, note]) => {
    const total = rows.reduce((sum, row) => sum + row[name as keyof typeof notes], 0);
    return total > 0 ? `${note}: ${count(total)}.` : [];
  });
  if (!retained_since) return counted;
  return [
    ...counted,
    `This report needs the ledger's rows, which go back only to ${visible(retained_since)}.`,
  ];
}

function groupsIn(by: string): string[] {
  return [...new Set(parseList(by))];
}

function groupOf(row: UsageRow, name: string): string {
  const tags = Object.entries(row.tags ?? {});
  if (name === "tags") return visible(tags.map((pair) => pair.join("=")).join(","));
  const tag = tags.find(([each]) => name === `tag:${each}`)?.[1];
  return visible(String(tag ?? row[name as keyof UsageRow] ?? ""));
}

function count(value: number): string {
  return value.toLocaleString("en-US");
}

/** Rounded for reading, but never so that something looks like nothing. */
function dollars(amount: string | null): string {
  if (amount === null) return "unpriced";
  const rounded = formatDollars(parseDollars(amount), 4);
  return rounded === "0.0000" && amount !== "0" ? amount : rounded;
}
