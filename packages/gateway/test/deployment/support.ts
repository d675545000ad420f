import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runCli, startCli } from "@zerolayer/testing";
import pg from "pg";
import { expect, onTestFinished } from "vitest";
import { parse, stringify } from "yaml";
import { startPostgres } from "../support/database.ts";
import { client, startUpstream } from "../support/harness.ts";
import { startRedis } from "../support/redis.ts";

/** What a user would put in the Secret, or in `.env`. */
export const SECRETS = {
  ANTHROPIC_API_KEY: "sk-ant-dummy",
  ZEROLAYER_MASTER_SECRET: "m".repeat(32),
  REDIS_PASSWORD: "for-redis",
  POSTGRES_PASSWORD: "for-postgres",
};

/** Throws with what the program wrote to standard error. */
export const run = (program, args, options) =>
  execFileSync(program, args, { encoding: "utf8", stdio: "pipe", ...options });

/** Each starts a real server on loopback that wants the password, and returns its host and port. */
const STAND_INS = {
  async store() {
    const { url } = await startRedis();
    run("redis-cli", ["-u", url, "config", "set", "requirepass", SECRETS.REDIS_PASSWORD]);
    return new URL(url).host;
  },
  async database() {
    const server = await startPostgres();
    onTestFinished(server.close);
    const url = await server.create();
    const admin = new pg.Client(url);
    await admin.connect();
    await admin.query(`create user zerolayer password '${SECRETS.POSTGRES_PASSWORD}'`);
    await admin.query("create database zerolayer owner zerolayer").finally(() => admin.end());
    return new URL(url).host;
  },
};

/**
 * Runs the real gateway on a deployment's config file, and has it serve a request and drain. Only
 * addresses are changed, each to a server on loopback. `hosts` are those that the deployment provides.
 */
export async function expectToServe({ file, hosts, dataFolder, request, changes }) {
  const config = { ...parse(readFileSync(file, "utf8")), ...changes };
  for (const setting of ["store", "database"]) {
    if (!config[setting]?.url.includes("://")) continue;
    const url = new URL(config[setting].url);
    expect(hosts).toContain(url.host);
    url.host = await STAND_INS[setting]();
    config[setting].url = url.href;
  }
  const upstream = await startUpstream();
  config.upstream.url = upstream.url;
  writeFileSync(file, stringify(config));

  const env = { ...SECRETS, ZEROLAYER_DATA_FOLDER: dataFolder };
  const created = await runCli(["keys", "create", "app", "--config", file], { env });
  expect(created.status, created.stderr).toBe(0);
  const server = await startCli(["serve", "--config", file, "--host", "127.0.0.1"], { env });
  const { get, post } = client(server.url, /zl_[\w-]+/.exec(created.stdout)[0]);
  const answers = [await get("/healthz"), await get("/readyz"), await post(request)];
  expect(answers.map(({ outcome }) => outcome)).toEqual(["200", "200", "200"]);
  server.child.kill("SIGTERM");
  expect(await server.exited).toBe(0);
  expect(server.stdout).not.toContain('"level":"error"');
  const isSqlite = config.database.url.startsWith("sqlite:");
  expect(existsSync(join(dataFolder, "zerolayer.db"))).toBe(isSqlite);
  const [seen] = upstream.seen;
  expect(seen.headers["x-api-key"]).toBe(SECRETS.ANTHROPIC_API_KEY);
  return seen;
}
