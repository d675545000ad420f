import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { tempDir } from "@zerolayer/testing";
import { listen } from "@zerolayer/wire/node";
import pg from "pg";
import { afterAll, beforeAll, describe, onTestFinished } from "vitest";
import { readConfig } from "../../src/config/config.ts";
import { openDatabase } from "../../src/database/open.ts";

const run = promisify(execFile);
const DEBIAN = "/usr/lib/postgresql";
const BIN = [
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((each) => join(DEBIAN, each, "bin")) : []),
  ...process.env.PATH.split(delimiter),
].find((folder) => existsSync(join(folder, "initdb")));

/** For `skipIf`. In CI nothing is skipped, so a missing server fails. */
export const noPostgres = !process.env.CI && !BIN;

/** The password of the user `guarded`, once a test has created it. The user `test` needs none. */
export const PASSWORD = "p@ss w/ord%#?&+";

/** A PostgreSQL server of the caller's own, which can be killed and started on the same port. */
export async function startPostgres() {
  const probe = await listen(() => ({ status: 204, headers: {}, body: "" }));
  const { port } = new URL(probe.url);
  await probe.close();
  const cwd = mkdtempSync(join(tmpdir(), "zerolayer-postgres-"));
  const options = { cwd, env: { LC_ALL: "C" } };
  // PostgreSQL refuses to run as root.
  if (process.getuid() === 0) {
    const id = async (flag) => Number((await run("id", [flag, "nobody"])).stdout);
    Object.assign(options, { uid: await id("-u"), gid: await id("-g") });
    chownSync(cwd, options.uid, options.gid);
  }
  await run(join(BIN, "initdb"), ["-D", "data", "-U", "test", "-E", "UTF8", "--no-sync"], options);
  const rules = "host all test 127.0.0.1/32 trust\nhost all all 127.0.0.1/32 scram-sha-256\n";
  writeFileSync(join(cwd, "data/pg_hba.conf"), rules);

  const urlOf = (name) => `postgres://test@127.0.0.1:${port}/${name}`;
  let child: ChildProcess;
  let databases = 0;
  const server = {
    async start() {
      const args = ["-D", "data", "-h", "127.0.0.1", "-p", port, "-k", "", "-F"];
      child = spawn(join(BIN, "postgres"), args, options);
      let output = "";
      await new Promise((resolve, reject) => {
        child.stderr.on("data", (text) => {
          output += text;
          if (output.includes("ready to accept connections")) resolve();
        });
        child.on("error", reject).on("exit", () => reject(new Error(output)));
      });
    },
    /** Ends every process of the server with no shutdown work, so the next start is a recovery. */
    async stop() {
      if (child.kill("SIGQUIT")) await once(child, "exit");
    },
    /** The URL of a new, empty database. */
    async create() {
      const name = `test${++databases}`;
      const client = new pg.Client(urlOf("postgres"));
      await client.connect();
      await client.query(`create database ${name}`).finally(() => client.end());
      return urlOf(name);
    },
    async close() {
      await server.stop();
      rmSync(cwd, { recursive: true, force: true });
    },
  };
  await server.start();
  return server;
}

/**
 * Runs one set of tests on SQLite and on PostgreSQL. `tests` gets a function that makes an empty
 * database and returns the config's `database` setting for it, and the dialect's name.
 */
export function onBothDatabases(tests) {
  describe("on SQLite", () => {
    tests(async () => ({ url: `sqlite:${join(tempDir(), "zerolayer.db")}` }), "sqlite");
  });
  describe.skipIf(noPostgres)("on PostgreSQL", () => {
    let server: Awaited<ReturnType<typeof startPostgres>>;
    beforeAll(async () => {
      server = await startPostgres();
    }, 120_000);
    afterAll(() => server?.close());
    tests(async () => ({ url: await server.create() }), "postgres");
  });
}

/** Opens a `database` setting for the length of a test, to look at its tables or to fill them. */
export async function connectTo(database, env = {}, log = () => {}) {
  const opened = await openDatabase(await readConfig({ database }), env, log);
  onTestFinished(() => opened.close());
  return opened;
}
