import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { usage } from "@zerolayer/mock/examples/beta";
import { messageOf } from "@zerolayer/wire";
import { Pool } from "undici";
import { startUpstream } from "../support/floor.ts";
import { type Gateway, OUT_OF_REACH, startGateway } from "../support/gateway.ts";
import * as peers from "../support/gateway-peers.ts";
import { WORKLOADS, workloadFile } from "../support/paths.ts";
import { type Cell, ratio, report } from "../support/report.ts";
import { scratchFile } from "../support/scratch.ts";
import type { Server } from "../support/server.ts";
import { medians } from "../support/timing.ts";
import { cpuPerRequest, HEADERS, pacedCost, type Request, warmUp, wrk } from "../support/wrk.ts";
import { ledger } from "./ledger.ts";

const HEAD = ["", ...WORKLOADS, "paced", "RSS, MB"];
const OTHERS = {
  "Node, passing bytes": peers.startNodeFloor,
  TensorZero: peers.startTensorZero,
  "LiteLLM, Rust": peers.startLiteLlm,
  Portkey: peers.startPortkey,
};

export async function gateway(): Promise<void> {
  await using upstream = await startUpstream();
  await using nginx = await peers.startNginx(upstream);
  await using ours = under("legal-us-contract", await startGateway(upstream));
  await besidePeers({ nginx, zerolayer: ours }, upstream);
  await overTls();
  await warmUp(ours);
  await otherInputs(nginx, ours);
  // Large bodies have grown the heap of `ours`. Each feature is timed in a new process, so the
  // gateway that it is compared with must be new too.
  await using plain = under("legal-us-contract", await startGateway(upstream));
  await features(plain, upstream);
  await ledger();
  await routing(plain, upstream);
  await bedrock(plain, upstream);
  await addedLatency(upstream, plain);
  await largeBodies(upstream);
}

async function besidePeers(own: Record<string, peers.Contender>, upstream: Server): Promise<void> {
  const others: Record<string, peers.Contender> = {};
  try {
    for (const [name, start] of Object.entries(OTHERS)) {
      try {
        others[name] = await start(upstream);
      } catch (error) {
        console.log(`${name} is left out: ${messageOf(error).slice(0, 200)}`);
      }
    }
    const rows = await compare({ ...own, ...others }, upstream);
    report("Gateway: µs of CPU per request, or per paced event", HEAD, rows);
  } finally {
    await Promise.all(Object.values(others).map((server) => server[Symbol.asyncDispose]()));
  }
}

function under(profile: string, server: Gateway, params?: object): Gateway & peers.Contender {
  const headers = { "x-api-key": server.key, "x-context-profile": profile };
  const withParams = params && { ...headers, "x-context-params": JSON.stringify(params) };
  return { ...server, load: { headers: withParams ?? headers } };
}

/** A row for each contender, and a last one with the second as a multiple of the first. */
async function compare(
  contenders: Record<string, peers.Contender>,
  upstream: Server,
): Promise<Cell[][]> {
  const servers = Object.values(contenders);
  const columns: number[][] = [];
  await warmUp(...servers);
  for (const workload of WORKLOADS) {
    columns.push(
      await medians(
        5,
        servers.map((each) => cpuPerRequest(each, workload, each.load)),
      ),
    );
  }
  const rows: number[][] = [];
  for (const [index, server] of servers.entries()) {
    const paced = await pacedCost(server, upstream, server.load);
    rows.push([...columns.map((column) => column[index] as number), ...paced]);
  }
  const [floor = [], ours = []] = rows;
  return [
    ...Object.keys(contenders).map((name, index) => [name, ...(rows[index] as number[])]),
    [
      "zerolayer over nginx",
      ...ours.slice(0, -1).map((cost, at) => ratio(cost, floor[at] as number)),
      "",
    ],
  ];
}

async function overTls(): Promise<void> {
  const cert = scratchFile("cert.pem", "");
  const tls = { cert, key: join(dirname(cert), "key.pem") };
  const make =
    "req -x509 -newkey ed25519 -nodes -subj /CN=bench -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", [...make.split(" "), "-keyout", tls.key, "-out", cert], {
    stdio: "ignore",
  });
  await using upstream = await startUpstream(tls);
  await using nginx = await peers.startNginx(upstream, tls);
  await using ours = await startGateway(upstream, { tls }, { NODE_EXTRA_CA_CERTS: cert });
  const rows = await compare({ nginx, zerolayer: under("legal-us-contract", ours) }, upstream);
  report("Gateway: the same, with TLS on both sides", HEAD, rows);
}

function conversation(
  copies: number,
  rewrite = (json: string): string => json,
): { messages: unknown[] } {
  const agent = JSON.parse(rewrite(readFileSync(workloadFile("agent"), "utf8")));
  const history = agent.messages.slice(0, -1);
  return { ...agent, messages: [...Array(copies).fill(history).flat(), agent.messages.at(-1)] };
}

async function otherInputs(nginx: Server, ours: peers.Contender): Promise<void> {
  const source = {
    type: "base64",
    media_type: "image/png",
    data: "iVBORw0KGgo".padEnd(1e6, "Qx9/"),
  };
  const inputs: Record<string, Request> = {
    "agent, in Chinese and French": conversation(1, (json) =>
      json.replaceAll("kernel", "内核").replaceAll("harbour", "marée"),
    ),
    "agent, with quoted JSON in its text": conversation(1, (json) =>
      json.replace(/(tide|ticket) /g, '\\"$1\\":'),
    ),
    "A 4 MB conversation": conversation(46),
    "A 1 MB image": {
      ...conversation(0),
      messages: [{ role: "user", content: [{ type: "image", source }] }],
    },
  };
  const rows: Cell[][] = [];
  for (const [name, request] of Object.entries(inputs)) {
    const connections = JSON.stringify(request).length > 500_000 ? 4 : 32;
    const [floor, cost] = await medians(3, [
      cpuPerRequest(nginx, request, { connections }),
      cpuPerRequest(ours, request, { ...ours.load, connections }),
    ]);
    rows.push([name, floor, cost, ratio(cost, floor)]);
  }
  report(
    "Gateway: other inputs, µs of CPU per request",
    ["", "nginx", "zerolayer", "Multiple"],
    rows,
  );
}

async function features(ours: Gateway & peers.Contender, upstream: Server): Promise<void> {
  // Thousands of real answers a second would use up any real limit, so these report two tokens each.
  await using frugal = await startUpstream(undefined, usage({ input_tokens: 1, output_tokens: 1 }));
  const limits = { key: { requests_per_minute: OUT_OF_REACH, tokens_per_minute: 10_000_000 } };
  await using limited = under("legal-us-contract", await startGateway(frugal, { limits }));
  await using guarded = under("gdpr-strict", await startGateway(upstream), { user_consent: true });
  const servers = [ours, limited, guarded];
  await warmUp(...servers);
  const rows: Cell[][] = [];
  for (const workload of WORKLOADS) {
    const [plain = 0, ...costs] = await medians(
      5,
      servers.map((each) => cpuPerRequest(each, workload, each.load)),
    );
    rows.push([workload, plain, ...costs.flatMap((cost) => [cost, ratio(cost, plain)])]);
  }
  const head = ["", "Plain", "With a token limit", "Multiple", "With guards", "Multiple"];
  report("Gateway: features, µs of CPU per request", head, rows);
}

/** Three upstreams of one priority, which are all the same server. */
async function routing(ours: Gateway & peers.Contender, upstream: Server): Promise<void> {
  const entry = { url: upstream.url, api_key_env: "UPSTREAM_KEY" };
  const upstreams = ["a", "b", "c"].map((name) => ({ name, ...entry }));
  const started = await startGateway(upstream, { upstream: undefined, upstreams });
  await using routed = under("legal-us-contract", started);
  const servers = [ours, routed];
  await warmUp(...servers);
  const rows: Cell[][] = [];
  for (const workload of WORKLOADS) {
    const [one = 0, three = 0] = await medians(
      7,
      servers.map((each) => cpuPerRequest(each, workload, each.load)),
    );
    rows.push([workload, one, three, `${(three / one).toFixed(2)}x`]);
  }
  report(
    "Gateway: routing, µs of CPU per request",
    ["", "One upstream", "Three", "Multiple"],
    rows,
  );
}

/** What Bedrock's translation adds: the signature, the body's changes and the binary stream. */
export async function bedrock(ours: peers.Contender, upstream: Server): Promise<void> {
  const aws_keys = { access_key_id_env: "UPSTREAM_KEY", secret_access_key_env: "UPSTREAM_KEY" };
  const settings = {
    url: upstream.url,
    platform: "bedrock",
    region: "us-east-1",
    aws_keys,
  } as const;
  await using signing = under(
    "legal-us-contract",
    await startGateway(upstream, { upstream: settings }),
  );
  const servers = [ours, signing];
  await warmUp(...servers);
  const rows: Cell[][] = [];
  for (const workload of WORKLOADS) {
    const [plain = 0, cost = 0] = await medians(
      7,
      servers.map((each) => cpuPerRequest(each, workload, each.load)),
    );
    rows.push([workload, plain, cost, ratio(cost, plain)]);
  }
  report("Gateway: Bedrock, µs of CPU per request", ["", "Plain", "On Bedrock", "Multiple"], rows);
}

async function addedLatency(upstream: Server, ours: peers.Contender): Promise<void> {
  const rows: Cell[][] = [];
  for (const workload of WORKLOADS) {
    const direct = await wrk(upstream, workload, { connections: 1 });
    const { p50, p99 } = await wrk(ours, workload, { ...ours.load, connections: 1, seconds: 2 });
    rows.push([workload, (p50 - direct.p50) / 1000, (p99 - direct.p99) / 1000]);
  }
  report("Gateway: ms of added latency, one request at a time", ["", "p50", "p99"], rows);
}

/** The memory that open conversations hold, and how long a large scan keeps other callers waiting. */
async function largeBodies(upstream: Server): Promise<void> {
  const rows: Cell[][] = [];
  for (const profile of ["legal-us-contract", "minor-user"]) {
    await using ours = under(profile, await startGateway(upstream));
    const pool = new Pool(ours.url);
    const headers = { ...HEADERS, ...ours.load?.headers };
    const post = (body: string) =>
      pool.request({ method: "POST", path: "/v1/messages", headers, body });
    const time = async (body: string): Promise<number> => {
      const started = performance.now();
      await (await post(body)).body.dump();
      return performance.now() - started;
    };
    const small = readFileSync(workloadFile("small"), "utf8");
    for (let warm = 0; warm < 200; warm++) await time(small);

    const line = (n: number): string =>
      `10.${n % 250}.${n % 199}.${n % 97} - - [04/Jan/2027:10:${10 + (n % 50)}:07 +0000] "GET /orders/${n * 7919} HTTP/1.1" 200 ${n % 9973}\n`;
    const log = Array.from({ length: 46_000 }, (_, n) => line(n)).join("");
    let isScanning = true;
    const scanned = time(
      JSON.stringify({ ...JSON.parse(small), messages: [{ role: "user", content: log }] }),
    ).finally(() => {
      isScanning = false;
    });
    let longestWait = 0;
    while (isScanning) longestWait = Math.max(longestWait, await time(small));

    const before = ours.residentMegabytes();
    const large = JSON.stringify({
      stream: true,
      metadata: { user_id: "paced" },
      ...conversation(46),
    });
    const answers = await Promise.all(Array.from({ length: 100 }, () => post(large)));
    // The pool's end is the only error that a stream should meet.
    for (const { body } of answers) body.on("error", () => {}).resume();
    await sleep(2000);
    const open = answers.filter(
      ({ statusCode, body }) => statusCode === 200 && !body.closed,
    ).length;
    const held = ours.residentMegabytes() - before;
    rows.push([
      profile,
      open,
      held,
      ratio(held, (open * large.length) / 2 ** 20),
      await scanned,
      longestWait,
    ]);
    await pool.destroy();
  }
  const head = [
    "Profile",
    "Open 4 MB streams",
    "MB held",
    "Over their bytes",
    "A 4 MB log, ms",
    "Others' longest wait, ms",
  ];
  report("Gateway: large bodies", head, rows);
}
