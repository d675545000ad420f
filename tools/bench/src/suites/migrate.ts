import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CLI } from "../support/paths.ts";
import { type Cell, report } from "../support/report.ts";
import { medians } from "../support/timing.ts";

/** One file in this many sends a prompt, through a wrapper whose callers must be searched for. */
const SPACING = 50;
const FUNCTIONS_A_FILE = 40;

interface Dialect {
  ending: string;
  top: string;
  filler(name: string): string;
  sender(name: string): string;
}

const DIALECTS: Dialect[] = [
  {
    ending: "ts",
    top: "",
    filler: (name) =>
      `export function ${name}(rows: Row[], limit: number) {\n  const kept = rows.filter((row) => row.total > limit);\n  return { count: kept.length, first: kept[0]?.name };\n}\n`,
    sender: (name) =>
      `function ${name}(system: string) {\n  return client.messages.create({ model: "claude-opus-5", max_tokens: 99, system, messages });\n}\n${name}(\`You are the clerk of desk ${name}. Greet \${user}.\`);\n`,
  },
  {
    ending: "py",
    top: "",
    filler: (name) =>
      `def ${name}(rows, limit):\n    kept = [row for row in rows if row.total > limit]\n    return {"count": len(kept), "first": kept[0].name}\n\n`,
    sender: (name) =>
      `def ${name}(system):\n    return client.messages.create(model="claude-opus-5", max_tokens=99, system=system, messages=messages)\n${name}(f"You are the clerk of desk {user} at ${name}.")\n`,
  },
  {
    ending: "go",
    top: 'package desk\n\nimport "strings"\n',
    filler: (name) =>
      `func ${name}(rows []Row, limit int) Result {\n\tkept := above(rows, limit)\n\treturn Result{Count: len(kept), First: strings.ToUpper(kept[0].Name)}\n}\n`,
    sender: (name) =>
      `func ${name}(system string) {\n\tclient.Messages.New(ctx, Params{Model: "claude-opus-5", MaxTokens: 99, System: []Block{{Text: system}}})\n}\nfunc init() { ${name}("You are the clerk of desk ${name}.") }\n`,
  },
];

/** Files of 160 lines, in folders of 20 that take the languages in turn. */
function writeTree(root: string, files: number): void {
  writeFileSync(join(root, ".gitignore"), "dist/\n*.log\n.env*\n");
  for (let index = 0; index < files; index++) {
    const group = Math.floor(index / 20);
    const { ending, top, filler, sender } = DIALECTS[group % DIALECTS.length] as Dialect;
    const folder = join(root, `area${group % 25}`, `desk${group}`);
    const code = Array.from({ length: FUNCTIONS_A_FILE }, (_, each) =>
      filler(`sum${index}n${each}`),
    );
    if (index % SPACING === 0) code.push(sender(`ask${index}desk`));
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `file${index}.${ending}`), top + code.join(""));
  }
}

/** A measurement of the seconds that the whole command takes. A run that misses a prompt throws. */
function scan(root: string, prompts: number): () => number {
  return () => {
    const start = performance.now();
    const output = execFileSync(process.execPath, [CLI, "migrate", root, "--format", "json"]);
    const seconds = (performance.now() - start) / 1000;
    const found: number = JSON.parse(output.toString()).prompts.length;
    if (found !== prompts) throw new Error(`It found ${found} of ${prompts} prompts.`);
    return seconds;
  };
}

export async function migrate(): Promise<void> {
  const rows: Cell[][] = [];
  for (const files of [1000, 10_000]) {
    const root = mkdtempSync(join(tmpdir(), "zerolayer-bench-"));
    try {
      writeTree(root, files);
      const [seconds] = await medians(3, [scan(root, files / SPACING)]);
      rows.push([files, files / SPACING, seconds, files === 10_000 ? "under 10" : ""]);
    } finally {
      rmSync(root, { recursive: true });
    }
  }
  report(
    "Migrate: seconds to scan a synthetic tree",
    ["Files", "Prompts", "Seconds", "Target"],
    rows,
  );
}
