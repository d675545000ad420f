import { readFileSync, writeFileSync } from "node:fs";
import { createGateway } from "@zerolayer/gateway";
import { tempDir } from "@zerolayer/testing";
import { onTestFinished } from "vitest";
import {
  client,
  ENV,
  MESSAGE,
  profile,
  question,
  setUp,
  startUpstream,
} from "../support/harness.ts";

const params = (tones) => `params:
  type: object
  properties:
    tone: { enum: [${tones}], default: warm }
guards: [{ name: mail, detect: [email], action: redact }]`;

/** Only version 1 takes the tone `dry`. */
export const FILES = {
  "profiles/shop-1.md": profile("shop", 1, "Version one, {{ tone }}.", params("warm, dry")),
  "profiles/shop-2.md": profile("shop", 2, "Version two, {{ tone }}.", params("warm")),
  "profiles/shop-3.md": profile("shop", 3, "Version three, {{ tone }}.", params("warm")),
};

const KEYS = {
  app: { account: "shop" },
  second: { account: "shop" },
  pinned: { account: "shop", pin: "shop@2" },
  other: { account: "other" },
  admin: { scopes: ["admin.read"] },
  metrics: { scopes: ["metrics.read"] },
};

export const rollout = (more) => ({
  rollouts: { shop: { stable: "1", canary: "2", percent: 50, ...more } },
});

export const LATER_TURN = [
  ...question.messages,
  { role: "assistant", content: "Hello" },
  { role: "user", content: "Go on." },
];

export function fail(response, status = 500) {
  response.writeHead(status).end('{"type":"error","error":{"type":"api_error","message":"No."}}');
}

export function failOnCanary(response, { text }) {
  if (text.includes("Version two")) fail(response);
  else response.end(MESSAGE);
}

/** One config and one upstream, for any number of gateways. Each has a data folder of its own. */
export async function deploy(config, answer) {
  const { file, issued } = await setUp({ config, files: FILES, keys: KEYS });
  const upstream = await startUpstream(answer);
  const logs = [];
  const gateways = new Set();
  const startGateway = async () => {
    const env = { ...ENV, ZEROLAYER_DATA_FOLDER: tempDir() };
    const log = (entry) => logs.push(entry);
    const gateway = await createGateway({ config: file, upstream: upstream.url, env, log });
    gateways.add(gateway);
    const stop = () => gateways.delete(gateway) && gateway.close();
    onTestFinished(stop);
    const as = (id) => client(gateway.url, issued[id].key);
    const say = async (conversation, body = {}, key = "app") => {
      const headers = { "x-conversation-id": conversation };
      const answer = await as(key).post({ ...question, context_profile: "shop", ...body }, headers);
      return {
        ...answer,
        used: answer.headers["x-context-profile"],
        id: answer.headers["request-id"],
      };
    };
    return {
      url: gateway.url,
      as,
      say,
      stop,
      /** Opens so many conversations, whose ids start with the prefix. */
      open: (count, prefix = "c", body = {}) =>
        Promise.all(Array.from({ length: count }, (_, n) => say(`${prefix}${n}`, body))),
      rate: (request_id, score, key = "app") =>
        as(key).post({ request_id, score }, {}, "/v1/feedback"),
      status: async () => (await as("admin").get("/v1/rollouts")).json.rollouts[0],
    };
  };
  const reconfigure = (changes) => {
    writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, "utf8")), ...changes }));
    return Promise.all([...gateways].map((gateway) => gateway.reload()));
  };
  return { file, issued, upstream, logs, startGateway, reconfigure };
}

export const measureOf = (status, name) => status.measures.find(({ measure }) => measure === name);

/** The stable version's count of a measure, and the canary's. */
export function countsOf(status, name) {
  const { stable, canary } = measureOf(status, name);
  return [stable.count, canary.count];
}

export const conversationsOf = ({ stable, canary }) => [stable.conversations, canary.conversations];

/** How many of the answers the stable version gave, and how many the canary. */
export const sidesOf = (answers) =>
  ["shop@1", "shop@2"].map((id) => answers.filter(({ used }) => used === id).length);
