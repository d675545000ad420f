export type Cell = string | number;

/** Prints a Markdown table, ready for the docs. */
export function report(title: string, head: string[], rows: Cell[][]): void {
  const lines = [head, head.map(() => "---"), ...rows].map(
    (row) => `| ${row.map(show).join(" | ")} |`,
  );
  console.log(`\n${title}\n\n${lines.join("\n")}`);
}

function show(cell: Cell): string {
  if (typeof cell === "string") return cell;
  return cell.toLocaleString("en-US", {
    maximumFractionDigits: cell < 10 ? 2 : cell < 100 ? 1 : 0,
  });
}

/** How many times better ours is, where less is better. */
export function ratio(theirs: number, ours: number): string {
  return `${(theirs / ours).toFixed(1)}x`;
}
