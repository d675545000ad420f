import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createGateway } from "@zerolayer/gateway";
import { ROOT } from "@zerolayer/testing/paths";
import { parse } from "yaml";
import { type Blocks, code, table } from "./markdown.ts";

const RULES = join(ROOT, "monitoring");

interface RuleFile {
  groups: { rules: (Alert | { record: string })[] }[];
}

interface Alert {
  alert: string;
  for?: string;
  labels: { severity: string };
  annotations: { description: string };
}

/** Starts a gateway with every feature that adds a metric, and returns its `/metrics`. */
async function scrape(): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), "zerolayer-docs-"));
  try {
    for (const version of [1, 2]) {
      writeFileSync(join(folder, `${version}.md`), `---\nname: sample\nversion: ${version}\n---\n`);
    }
    const gateway = await createGateway({
      listen: false,
      env: {},
      upstream: () => ({ status: 503, headers: {}, body: "" }),
      config: {
        profiles: folder,
        data_folder: folder,
        database: { url: "sqlite:zerolayer.db" },
        failover: {},
        rollouts: { sample: { stable: "1", canary: "2" } },
        console: { enabled: false },
      },
    });
    const response = await gateway.fetch("http://localhost/metrics");
    return await response.text().finally(() => gateway.close());
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function alertsIn(file: string): Blocks {
  const { groups }: RuleFile = parse(readFileSync(join(RULES, file), "utf8"));
  const rows = groups
    .flatMap(({ rules }) => rules)
    .filter((rule) => "alert" in rule)
    .map((rule) => [
      code(rule.alert),
      rule.labels.severity,
      rule.for,
      rule.annotations.description,
    ]);
  return [`### ${code(file)}`, table(["Alert", "Severity", "After", "Meaning"], rows)];
}

export async function metricsAndAlertsPage(): Promise<Blocks> {
  const metrics = [...(await scrape()).matchAll(/^# HELP (\S+) (.*)\n# TYPE \1 (\w+)/gm)];
  const files = readdirSync(RULES).filter((name) => name.endsWith(".rules.yml"));
  return [
    "# Metrics and alerts",
    "[Monitoring](../guides/monitoring.md) says how to collect these.",
    "## Metrics",
    table(
      ["Metric", "Type", "Meaning and labels"],
      metrics.map(([, name, help, type]) => [code(name), type, help]),
    ),
    "## Alerts",
    ...files.toSorted().flatMap(alertsIn),
  ];
}
