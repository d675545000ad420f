import { writeFileSync } from "node:fs";
import { createGateway } from "@zerolayer/gateway";
import { listen } from "@zerolayer/wire/node";
import { onTestFinished } from "vitest";
import { client, ENV, question, setUp, startUpstream } from "./harness.ts";

export const errorBody = (type, message = "No.") =>
  JSON.stringify({ type: "error", error: { type, message } });

/** Answers for `startUpstream`. */
export const refuse =
  (status, headers = {}, body = errorBody("api_error")) =>
  (response) =>
    response.writeHead(status, headers).end(body);
export const hangUp = (response) => response.destroy();
export const stall = () => {};

/** The address of a port on which nothing listens. */
export async function deadUrl() {
  const probe = await listen(() => ({ status: 204, headers: {}, body: "" }));
  await probe.close();
  return probe.url;
}

/** A gateway with these `upstreams`, which may be plain servers or mocks, by name. */
export async function startBefore(servers, { each = {}, config = {}, keys, files } = {}) {
  const listOf = (all) =>
    Object.entries(all).map(([name, { url }]) => ({
      name,
      url,
      ...(keys && { api_key_env: "UPSTREAM_KEY" }),
      ...each[name],
    }));
  const settings = (all) => ({ upstream: undefined, upstreams: listOf(all), ...config });
  const folder = await setUp({ keys, files, config: settings(servers) });
  const logs = [];
  const gateway = await createGateway({
    config: folder.file,
    env: ENV,
    log: (entry) => logs.push(entry),
  });
  onTestFinished(() => gateway.close());
  const caller = client(gateway.url, keys ? Object.values(folder.issued)[0].key : "sk-own");
  const relist = (all) => {
    writeFileSync(folder.file, JSON.stringify({ version: 1, ...settings(all) }));
    return gateway.reload();
  };
  const metric = async (series) => {
    const line = (await caller.get("/metrics")).text
      .split("\n")
      .find((text) => text.startsWith(`zerolayer_upstream_${series} `));
    return line && Number(line.split(" ").at(-1));
  };
  return { ...folder, ...caller, gateway, logs, relist, metric };
}

/** Plain servers `a`, `b` and so on, which are preferred in that order. Waits are short. */
export async function startChain(answers, { failover, each = {}, ...options } = {}) {
  const servers = {};
  const settings = {};
  for (const [index, answer] of answers.entries()) {
    const name = "abcdef"[index];
    servers[name] = answer === "down" ? { url: await deadUrl() } : await startUpstream(answer);
    settings[name] = { priority: index, ...each[name] };
  }
  const config = { failover: { backoff_seconds: 0.001, ...failover }, ...options.config };
  return { ...servers, ...(await startBefore(servers, { ...options, each: settings, config })) };
}

export const opening = (text) => ({ ...question, messages: [{ role: "user", content: text }] });

/** A later turn of the conversation that `opening(text)` began, which uses the prompt cache. */
export const laterTurn = (text) => ({
  ...question,
  messages: [
    { role: "user", content: [{ type: "text", text }] },
    { role: "assistant", content: "Yes?" },
    {
      role: "user",
      content: [{ type: "text", text: "More", cache_control: { type: "ephemeral" } }],
    },
  ],
});

export const servedBy = ({ status, headers }) => `${status} ${headers["x-upstream"]}`;
