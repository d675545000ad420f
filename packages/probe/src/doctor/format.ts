import { printable } from "../text.ts";
import type { DoctorReport } from "./doctor.ts";

const COLUMN = 12;

export function formatDoctor({ checks }: DoctorReport): string {
  const row = (...cells: string[]): string =>
    printable(cells.map((cell) => cell.padEnd(COLUMN)).join("")).trimEnd();
  const lines = checks.flatMap((check) =>
    check.status === "fail"
      ? [row("FAIL", check.name, check.detail), row("", "", `Cure: ${check.cure}`)]
      : [row(check.status, check.name, check.detail)],
  );
  const count = (wanted: string): number => checks.filter(({ status }) => status === wanted).length;
  const summary = `${count("pass")} passed, ${count("fail")} failed, ${count("undecided")} undecided`;
  return [...lines, "", summary].join("\n");
}
