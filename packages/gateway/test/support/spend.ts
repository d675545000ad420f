import { writeFileSync } from "node:fs";
import { createGateway } from "@zerolayer/gateway";
import { onTestFinished } from "vitest";
import { client, ENV, KEYED, question, setUp, startUpstream } from "./harness.ts";

export const SQLITE = { url: "sqlite:zerolayer.db" };

/** A token of output costs a thousandth of a dollar, and input is free, so sums are easy to follow. */
export const ROUND_PRICES = { "claude-sonnet-4-6": { input: 0, output: 1000 } };

export const upTo = (max_tokens, more) => ({ ...question, max_tokens, ...more });

/** An upstream's answer that uses all of `max_tokens`, and so costs the most that it can. */
export const exhaustive =
  (input_tokens = 10) =>
  (response, { url, json }) => {
    const usage = { input_tokens, output_tokens: json().max_tokens };
    const isCount = url.endsWith("/count_tokens");
    response.end(JSON.stringify(isCount ? { input_tokens } : { content: [], usage }));
  };

/** The `max_tokens` of each message that an upstream was asked for. */
export const capsSeenBy = ({ seen }) =>
  seen.filter(({ url }) => !url.endsWith("/count_tokens")).map(({ json }) => json().max_tokens);

/** A folder with the keys `a` and `b` of one account, and a gateway on it. `open` starts another. */
export async function startLimited(limits, options = {}) {
  const { database = SQLITE, answer = exhaustive(), config, keys } = options;
  const upstream = await startUpstream(answer);
  const settings = {
    database,
    prices: ROUND_PRICES,
    upstream: { ...KEYED.upstream, url: upstream.url },
    ...config,
  };
  const folder = await setUp({
    config: { ...settings, limits },
    keys: keys ?? { a: { account: "shop" }, b: { account: "shop" } },
  });
  const logs = [];
  const open = async () => {
    const log = (entry) => logs.push(entry);
    const gateway = await createGateway({ config: folder.file, env: ENV, log });
    onTestFinished(() => gateway.close());
    const as = (id) => client(gateway.url, folder.issued[id].key);
    const setLimits = (limits) => {
      writeFileSync(folder.file, JSON.stringify({ version: 1, ...KEYED, ...settings, limits }));
      return gateway.reload();
    };
    return { gateway, as, setLimits, ...as("a") };
  };
  return { ...folder, ...(await open()), upstream, logs, open };
}
