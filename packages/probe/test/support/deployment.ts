import { join } from "node:path";
import { createGateway, KeyManager } from "@zerolayer/gateway";
import { createMock } from "@zerolayer/mock";
import { tempDir } from "@zerolayer/testing";
import { onTestFinished } from "vitest";

const ENV = { MASTER: "m".repeat(32) };

/** A stream of a second that fits in one of nginx's buffers. */
export const SLOW = { reply: "one two three four", pace: { delta_ms: 250, delta_size: 4 } };

/** A gateway before a mock. With `key`, it has a key file that holds a key so made. */
export async function deploy({ mock: settings = {}, key, config = {}, files = {} } = {}) {
  const mock = await createMock({ listen: false, ...settings });
  const keyed = key && { keys: "keys.json", master_secret_envs: ["MASTER"] };
  const yaml = JSON.stringify({ version: 1, ...keyed, ...config });
  const file = join(tempDir({ "zerolayer.yaml": yaml, ...files }), "zerolayer.yaml");
  const keys = key && (await KeyManager.open(file, ENV));
  const issued = await keys?.create({ id: "app", ...key });
  const seen = [];
  const upstream = (request) => {
    seen.push(request);
    return mock.handler(request);
  };
  const gateway = await createGateway({ config: file, upstream, env: ENV });
  onTestFinished(() => gateway.close());
  const messages = () => seen.filter(({ url }) => url === "/v1/messages");
  const credentials = { key: issued?.key, secret: issued?.signing_secret };
  return { url: gateway.url, mock, keys, credentials, seen, messages };
}
