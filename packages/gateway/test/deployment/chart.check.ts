import { symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { ROOT, tempDir } from "@zerolayer/testing";
import { expect, test } from "vitest";
import { parse, parseAllDocuments } from "yaml";
import { question } from "../support/harness.ts";
import { expectToServe, run } from "./support.ts";

const CHART = join(ROOT, "deploy/chart");
const NAME = "test-zerolayer";

function render(preset, values = {}) {
  const args = [
    "template",
    "test",
    CHART,
    "-f",
    join(CHART, `ci/${preset}-values.yaml`),
    "-f",
    "-",
  ];
  const text = run("helm", args, { input: JSON.stringify(values) });
  const objects = parseAllDocuments(text).map((document) => document.toJS());
  const all = (kind) => objects.filter((object) => object?.kind === kind);
  const { template } = all("StatefulSet").find(({ metadata }) => metadata.name === NAME).spec;
  const { data } = all("ConfigMap")[0];
  return { all, template, pod: template.spec, data, config: parse(data["zerolayer.yaml"]) };
}

/** Writes the config's volume as a kubelet does, with links into a hidden folder. */
function mountConfig({ pod, data }) {
  const { items } = pod.volumes.find(({ name }) => name === "config").configMap;
  const files = items.map(({ key, path }) => [`..2027/${path}`, data[key]]);
  const folder = tempDir(Object.fromEntries(files));
  symlinkSync("..2027", join(folder, "..data"));
  for (const top of new Set(items.map(({ path }) => path.split("/")[0]))) {
    symlinkSync(`..data/${top}`, join(folder, top));
  }
  return folder;
}

test.each(["minimal", "full"])("the gateway serves the config of the %s values", async (preset) => {
  const rendered = render(preset);
  const { all, pod, config } = rendered;
  const [{ volumeMounts }] = pod.containers;
  const keysAt = volumeMounts.find(({ name }) => name === "keys").mountPath;
  expect(config.keys).toBe(`${keysAt}/zerolayer.keys.json`);
  const seen = await expectToServe({
    file: join(mountConfig(rendered), "zerolayer.yaml"),
    hosts: all("Service").map(({ metadata, spec }) => `${metadata.name}:${spec.ports[0].port}`),
    dataFolder: tempDir(),
    changes: { keys: join(tempDir(), basename(config.keys)) },
    request: { ...question, context_profile: preset === "full" ? "support@1" : undefined },
  });
  expect(seen.text.includes("Support widgets.")).toBe(preset === "full");
});

test.each([
  [{ replicas: 2, redis: { enabled: true } }, "replicas on SQLite"],
  [{ replicas: 2, config: { database: { url: "sqlite:a.db" } } }, "replicas on SQLite"],
  [{ replicas: 2, postgres: { enabled: true } }, "without a shared store"],
  [{ replicas: 2, sqlite: { enabled: false } }, "without a shared store"],
  [{ redis: { enabled: true }, config: { store: { url: "redis://a" } } }, "not both"],
  [{ config: { port: 80 } }, "The chart sets config.port"],
  [{ image: { repository: "" } }, "Set image.repository"],
  [{ secrets: { keys: "" } }, "Set secrets.keys"],
  [{ replicaCount: 2 }, "replicaCount"],
])("%j is refused", (values, message) => {
  expect(() => render("minimal", values)).toThrow(message);
});

test("several replicas may use servers and upstreams that the chart does not run", () => {
  const given = {
    store: { url: "rediss://cache:6379" },
    database: { url: "postgres://app@db/ledger", password_env: "DB" },
    upstreams: [{ name: "aws", platform: "bedrock", region: "us-east-1" }],
  };
  const { config, all } = render("minimal", { replicas: 2, config: given });
  expect(config).toMatchObject(given);
  expect([config.upstream, all("StatefulSet").length]).toEqual([undefined, 1]);
});

test("the grace period outlasts the drain, and a change of config restarts the pods", () => {
  const changes = [{}, { config: { drain_seconds: 600 } }, { files: { "profiles/a.md": "A" } }];
  const all = changes.map((values) => render("minimal", values));
  expect(all.map(({ pod }) => pod.terminationGracePeriodSeconds)).toEqual([50, 620, 50]);
  const sums = all.map(({ template }) => template.metadata.annotations["checksum/config"]);
  expect(new Set(sums).size).toBe(3);
});

test("no pod runs as root or can write to its root, and the chart holds no secret", () => {
  const { all } = render("full");
  const pods = all("StatefulSet").map(({ spec }) => spec.template.spec);
  const isConfined = ({ securityContext, containers }) =>
    securityContext.runAsNonRoot && containers[0].securityContext.readOnlyRootFilesystem;
  expect([pods.map(isConfined), all("Secret")]).toEqual([[true, true, true], []]);
});
