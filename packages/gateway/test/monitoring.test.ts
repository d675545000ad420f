import { execFileSync, spawn, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@zerolayer/testing";
import { listen } from "@zerolayer/wire/node";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { profile, question } from "./support/harness.ts";
import { startLoop } from "./support/tools.ts";

const FOLDER = join(import.meta.dirname, "../../../monitoring");
const read = (name) => readFileSync(join(FOLDER, name), "utf8");
const named = (ending) => readdirSync(FOLDER).filter((name) => name.endsWith(ending));
const noPrometheus = !process.env.CI && Boolean(spawnSync("promtool", ["--version"]).error);

/** Only the local engine and the embedding model report these. */
const MEASURED = /context_weight_avg|profile_mismatch_rate/;

/** A Prometheus with the shipped config and rules, which scrapes `target` often. */
async function startPrometheus(target) {
  const probe = await listen(() => ({ status: 204, headers: {}, body: "" }));
  await probe.close();
  const config = read("prometheus.yml")
    .replaceAll("15s", "250ms")
    .replace("127.0.0.1:4000", new URL(target).host);
  const rules = Object.fromEntries(named(".rules.yml").map((name) => [name, read(name)]));
  const cwd = tempDir({ ...rules, "prometheus.yml": config });
  const flags = ["--config.file=prometheus.yml", "--storage.tsdb.path=data"];
  const child = spawn("prometheus", [...flags, `--web.listen-address=${new URL(probe.url).host}`], {
    cwd,
    stdio: "ignore",
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  return async (path, params) => {
    const response = await fetch(`${probe.url}/api/v1/${path}?${new URLSearchParams(params)}`);
    const { status, error, data } = await response.json();
    expect(status, error).toBe("success");
    return data;
  };
}

describe.skipIf(noPrometheus)("with Prometheus", () => {
  test("every alert fires when it should", () => {
    const promtool = (...args) => execFileSync("promtool", args, { cwd: FOLDER, stdio: "pipe" });
    promtool("check", "config", "prometheus.yml");
    promtool("test", "rules", ...named(".test.yml"));
    const tests = named(".test.yml").map(read).join();
    for (const [, alert] of named(".rules.yml")
      .map(read)
      .join()
      .matchAll(/alert: (\w+)/g)) {
      expect(tests).toContain(`alertname: ${alert}\n`);
    }
  });

  test("the dashboard shows a rollout's two sides, and the rules find their series", async () => {
    const settings = "guards: [{ name: mail, detect: [email], action: redact }]\ntools: [echo]";
    const files = Object.fromEntries(
      [1, 2].map((n) => [`profiles/${n}.md`, profile("guide", n, "Guide.", settings)]),
    );
    const config = {
      rollouts: { guide: { stable: "1", canary: "2", percent: 50 } },
      failover: { backoff_seconds: 0.001 },
      database: { url: "sqlite:zerolayer.db" },
      limits: { account: { dollars_per_month: 1000 } },
    };
    const { gateway, mock, post, get } = await startLoop({ files, config });
    mock.when().fail(529).callTool("echo", {}).reply("Done.").cycle();
    mock.configure({ rate_limits: { requests: 1_000_000 } });
    const api = await startPrometheus(gateway.url);
    const traffic = async () => {
      for (const context_profile of ["guide@1", "guide@2"]) {
        const messages = [{ role: "user", content: "I am ann@example.org" }];
        await post({ ...question, context_profile, messages, stream: true });
        await post({ ...question, context_profile, max_tokens: -1 });
      }
    };

    const dashboard = JSON.parse(read("dashboard.json"));
    const values = { __rate_interval: "1m" };
    const fill = (text) => text.replace(/\$(\w+)/g, (_, name) => values[name]);
    const query = async (expr) => (await api("query", { query: fill(expr) })).result;
    const queries = dashboard.panels.flatMap(({ targets = [] }) => targets.map(({ expr }) => expr));
    const records = read("gateway.rules.yml").match(/(?<=record: )\S+/g);
    const check = async () => {
      await traffic();
      for (const { name, query: source } of dashboard.templating.list.slice(1)) {
        const [, selector, label] = /^label_values\((.*), (\w+)\)$/.exec(source);
        [values[name]] = await api(`label/${label}/values`, { "match[]": fill(selector) });
      }
      expect(values).toMatchObject({ profile: "guide", stable: "1", canary: "2" });
      for (const expr of [...records, ...queries]) {
        const numbers = (await query(expr)).filter(({ value }) => Number.isFinite(+value[1]));
        if (!MEASURED.test(expr)) expect(numbers, expr).not.toEqual([]);
      }
    };
    await vi.waitFor(check, { timeout: 50_000, interval: 100 });

    const [failures] = await query("max(profile_version:zerolayer_failures:ratio_rate5m)");
    expect(Number(failures.value[1])).toBeCloseTo(0);
    const { text: exposed } = await get("/metrics");
    const sources = [...queries, ...named(".rules.yml").map(read)].join();
    for (const [name] of sources.matchAll(/(?<![:\w])zerolayer_\w+/g)) {
      expect(exposed).toContain(`# TYPE ${name.replace(/_(bucket|sum|count)$/, "")} `);
    }
  });
});
