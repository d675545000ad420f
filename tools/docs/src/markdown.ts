/** Paragraphs, headings and tables. What is false or empty is left out. */
export type Blocks = (string | false | undefined)[];

export function table(heads: string[], rows: (string | number | undefined)[][]): string {
  const line = (cells: (typeof rows)[number]): string =>
    `| ${cells.map((cell = "") => `${cell}`.replaceAll("|", "\\|").replaceAll("\n", " ")).join(" | ")} |`;
  return [line(heads), `${"|---".repeat(heads.length)}|`, ...rows.map(line)].join("\n");
}

export function code(text: unknown): string {
  return `\`${text}\``;
}
