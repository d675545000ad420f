import { once } from "node:events";
import { request } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createGateway, type IssuedKey, KeyManager } from "@zerolayer/gateway";
import { createMock } from "@zerolayer/mock";
import type { UpstreamConfig } from "@zerolayer/schema/gateway";
import { tempDir } from "@zerolayer/testing";
import type { HttpRequest, HttpResponse } from "@zerolayer/wire/http";
import { listen } from "@zerolayer/wire/node";
import { formatEvent } from "@zerolayer/wire/stream";
import { onTestFinished } from "vitest";
import type { Canned, Scenario, Target } from "./scenario.ts";

export interface Sent extends Pick<HttpRequest, "method" | "url" | "headers"> {
  /** Parsed, where it is JSON. */
  body: unknown;
  /** The same as it was sent, for what parsing would change. */
  text: string;
  time: number;
}

export interface Stage {
  url: string;
  sent: Sent[];
  /** The `request-id` of each of the gateway's answers. */
  requestIds: string[];
  /** The requests that reached another origin. */
  strayed: HttpRequest[];
  /** Set if the scenario asks for a gateway key, or runs on a platform, which needs one. */
  issued?: IssuedKey;
}

/** Starts a scenario's servers behind one that notes each request. They close with the test. */
export async function setStage(
  scenario: Scenario,
  target: Target,
  platform?: UpstreamConfig,
): Promise<Stage> {
  const { turns, settings, canned = [] } = scenario;
  const mock = await createMock({
    script: { version: 1, ...settings, rules: turns && [{ turns }] },
  });
  const { issued, ...keyed } =
    scenario.key || platform ? await issueKey(scenario.key, platform) : { issued: undefined };
  const config = {
    ...("config" in keyed && keyed.config),
    ...(scenario.database && { database: { url: "sqlite:zerolayer.db" }, data_folder: tempDir() }),
  };
  const gateway =
    target === "gateway"
      ? await createGateway({ upstream: mock.url, ...keyed, config })
      : undefined;
  const requestIds: string[] = [];
  const sent: Sent[] = [];
  const strayed: HttpRequest[] = [];
  const elsewhere = await listen((request) => {
    strayed.push(request);
    return mock.handler(request);
  });
  const front = await listen(async (request) => {
    const answer = canned[sent.length];
    sent.push(noteOf(request));
    if (answer) return endAs(answer, responseOf(answer, elsewhere.url), request);
    if (!gateway) return mock.handler(request);
    const response = await forward(request, gateway.url);
    requestIds.push(String(response.headers["request-id"]));
    return response;
  });
  onTestFinished(async () => {
    await Promise.all([front, elsewhere, gateway, mock].map((server) => server?.close()));
  });
  return { url: front.url, sent, requestIds, strayed, issued };
}

/** A new key file with one key, and what a gateway needs to use it. */
async function issueKey(settings: Scenario["key"], platform?: UpstreamConfig) {
  const env = { MASTER: "m".repeat(32), UPSTREAM_KEY: "sk-upstream" };
  const config = {
    keys: join(tempDir(), "keys.json"),
    master_secret_envs: ["MASTER"],
    upstream: platform?.aws_keys ? platform : { ...platform, api_key_env: "UPSTREAM_KEY" },
  };
  const issued = await (await KeyManager.open(config, env)).create({ id: "app", ...settings });
  return { issued, config, env };
}

/** Not `fetch`, which would change the `host` that a batch's address is made from. */
async function forward(incoming: HttpRequest, base: string): Promise<HttpResponse> {
  const { method, url, headers, body, signal } = incoming;
  const outgoing = request(base + url, { method, headers, signal, agent: false });
  const [answer] = await once(outgoing.on("error", () => {}).end(body), "response");
  return { status: answer.statusCode, headers: answer.headers, body: answer };
}

function noteOf({ method, url, headers, body }: HttpRequest): Sent {
  const isJson = headers["content-type"] === "application/json" && body.length > 0;
  const text = new TextDecoder().decode(body);
  const json = isJson ? JSON.parse(text) : undefined;
  return { method, url, headers, body: json, text, time: performance.now() };
}

function responseOf(canned: Canned, elsewhere: string): HttpResponse {
  const filled: Canned = JSON.parse(JSON.stringify(canned).replaceAll("$elsewhere", elsewhere));
  const { status = 200, headers, body = "", events } = filled;
  const text = typeof body === "string" ? body : JSON.stringify(body);
  return {
    status,
    headers: { "content-type": events ? "text/event-stream" : "application/json", ...headers },
    body: events?.map(formatEvent).join("") ?? text,
  };
}

function endAs({ ending }: Canned, response: HttpResponse, request: HttpRequest): HttpResponse {
  async function* body(): AsyncIterable<string> {
    yield response.body as string;
    // A client drops what it has not read by the time of a cut.
    await (ending === "stall" ? once(request.signal, "abort") : sleep(50));
    throw new Error("The connection is cut.");
  }
  return ending ? { ...response, body: body() } : response;
}
