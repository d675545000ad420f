// Sends requests through a gateway to three mocks on loopback. The first is down for the first half
// of the run, the second is overloaded for the middle third, and each is killed and restarted in
// turn. Time is counted in requests, so that a seed gives the same outages on any machine.

import { createGateway } from "@zerolayer/gateway";
import { createMockHandler } from "@zerolayer/mock";
import { type Handler, jsonResponse } from "@zerolayer/wire/http";
import { listen, type RunningServer } from "@zerolayer/wire/node";
import { formatEvent } from "@zerolayer/wire/stream";
import { Pool } from "undici";
import { seededRandom } from "./random.ts";
import { HEADERS } from "./wrk.ts";

export interface Outcome {
  requests: number;
  /** Errors before the first byte, while some upstream was healthy for the whole request. */
  avoidable: number;
  unavoidable: number;
  /** Streams that broke after their first byte. */
  cut: number;
  attempts: number;
}

const CALLERS = 16;
const KILLS = 6;
/** The share of the run for which a killed upstream stays down. */
const DOWNTIME = 0.04;
const OVERLOADED = {
  type: "error",
  error: { type: "overloaded_error", message: "Overloaded" },
} as const;

class FlakyUpstream {
  isOverloaded = false;
  url = "";
  /** It grows at each change, so that a request can tell whether the state held throughout. */
  changes = 0;
  #server: RunningServer | undefined;
  readonly #mock = createMockHandler({ journal: { entries: 1 } });
  #refusals = 0;

  get isHealthy(): boolean {
    return this.#server !== undefined && !this.isOverloaded;
  }

  async set(isUp: boolean, isOverloaded: boolean): Promise<void> {
    const server = this.#server;
    if (isUp === (server !== undefined) && isOverloaded === this.isOverloaded) return;
    this.changes++;
    this.isOverloaded = isOverloaded;
    if (isUp) {
      const port = this.url ? Number(new URL(this.url).port) : 0;
      this.#server ??= await listen(this.#handle, { port });
      this.url = this.#server.url;
    } else {
      this.#server = undefined;
      await server?.close(0);
    }
  }

  /** The API reports an overload both as a status and as a stream's first event. */
  readonly #handle: Handler = (request) => {
    if (!this.isOverloaded) return this.#mock(request);
    const isStream = Buffer.from(request.body).includes('"stream":true');
    if (!isStream || this.#refusals++ % 2 === 0) return jsonResponse(OVERLOADED, 529);
    const headers = { "content-type": "text/event-stream" };
    return { status: 200, headers, body: formatEvent(OVERLOADED) };
  };
}

export async function runOutages(requests: number, seed: number): Promise<Outcome> {
  const random = seededRandom(seed);
  const servers = [0, 1, 2].map(() => new FlakyUpstream());
  for (const server of servers) await server.set(true, false);
  const upstreams = servers.map(({ url }, index) => ({ name: `upstream-${index}`, url }));
  await using gateway = await createGateway({ config: { upstreams }, env: {} });
  const pool = new Pool(gateway.url);

  const kills = Array.from({ length: KILLS }, (_, turn) => (turn + random() * 0.7) / KILLS);
  const moveTo = async (time: number): Promise<void> => {
    const killed = kills.findIndex((at) => time >= at && time < at + DOWNTIME);
    for (const [index, server] of servers.entries()) {
      const isDown = killed % servers.length === index || (index === 0 && time < 1 / 2);
      await server.set(!isDown, index === 1 && time >= 1 / 3 && time < 2 / 3);
    }
  };

  const outcome = { requests, avoidable: 0, unavoidable: 0, cut: 0, attempts: 0 };
  const send = async (): Promise<void> => {
    const messages = [{ role: "user", content: `Question ${Math.floor(random() * 1e6)}` }];
    const request = {
      model: "claude-sonnet-4-6",
      max_tokens: 64,
      stream: random() < 0.5,
      messages,
    };
    const before = servers.map(({ isHealthy, changes }) => isHealthy && changes);
    const { statusCode, body } = await pool.request({
      method: "POST",
      path: "/v1/messages",
      headers: HEADERS,
      body: JSON.stringify(request),
    });
    const text = await body.text();
    const wasServable = servers.some(({ changes }, index) => before[index] === changes);
    const isRefused = statusCode !== 200 || text.startsWith("event: error");
    if (isRefused) outcome[wasServable ? "avoidable" : "unavoidable"]++;
    else if (text.includes("event: error")) outcome.cut++;
  };
  let sent = 0;
  let moving = Promise.resolve();
  const caller = async (): Promise<void> => {
    while (sent < requests) {
      const time = sent++ / requests;
      moving = moving.then(() => moveTo(time));
      await moving;
      await send();
    }
  };
  await Promise.all(Array.from({ length: CALLERS }, caller));

  const metrics = await (await pool.request({ method: "GET", path: "/metrics" })).body.text();
  for (const [, count] of metrics.matchAll(/^zerolayer_upstream_calls_total\S+ (\d+)$/gm)) {
    outcome.attempts += Number(count);
  }
  await Promise.all([pool.destroy(), ...servers.map((server) => server.set(false, false))]);
  return outcome;
}
