import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createGateway } from "@zerolayer/gateway";
import { tempDir } from "@zerolayer/testing";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { migrate } from "../src/database/migrate.ts";
import { MIGRATIONS } from "../src/database/tables/index.ts";
import {
  connectTo,
  noPostgres,
  onBothDatabases,
  PASSWORD,
  startPostgres,
} from "./support/database.ts";
import { setUp, start } from "./support/harness.ts";

const query = async (database, statement) =>
  (await database.run((db) => statement.execute(db))).rows;
const step = (text) => async (db) => void (await sql.raw(text).execute(db));
const NOTES = [step("create table notes (n bigint)"), step("insert into notes values (1)")];

onBothDatabases((newDatabase, dialect) => {
  const upgrade = (database, notes) =>
    database.run((db) => migrate(db, dialect, { ...MIGRATIONS, notes }));

  test("runs each migration once, however many gateways start together", async () => {
    const setting = await newDatabase();
    const all = await Promise.all([1, 2, 3, 4].map(() => connectTo(setting)));
    await upgrade(all[0], NOTES.slice(0, 1));
    await Promise.all(all.map((database) => upgrade(database, NOTES)));
    expect(await query(all[0], sql`select n from notes`)).toEqual([{ n: 1n }]);
  });

  test("undoes a migration that fails", async () => {
    const database = await connectTo(await newDatabase());
    await expect(upgrade(database, [...NOTES, step("nonsense")])).rejects.toThrow();
    await upgrade(database, NOTES);
    expect(await query(database, sql`select n from notes`)).toEqual([{ n: 1n }]);
  });

  test("refuses a database from a newer version", async () => {
    const database = await newDatabase();
    await upgrade(await connectTo(database), NOTES);
    await expect(start({ config: { database } })).rejects.toMatchObject({
      code: "database_too_new",
      message: expect.stringContaining("`notes` tables are at version 2"),
    });
  });

  test("reads every integer exactly, as a bigint", async () => {
    const database = await connectTo(await newDatabase());
    await upgrade(database, NOTES);
    await query(database, sql`insert into notes values (${2n ** 62n})`);
    const rows = await query(database, sql`select sum(n) as total, count(*) as count from notes`);
    expect(rows).toEqual([{ total: 2n ** 62n + 1n, count: 2n }]);
  });

  test("serves other queries while one waits for a lock", async () => {
    const database = await connectTo(await newDatabase());
    await upgrade(database, NOTES);
    const double = sql`update notes set n = n * 2`;
    let waiting: Promise<unknown>;
    await database.run((db) =>
      db.transaction().execute(async (tx) => {
        await double.execute(tx);
        waiting = query(database, double);
        expect(await query(database, sql`select n from notes`)).toEqual([{ n: 1n }]);
      }),
    );
    await waiting;
    expect(await query(database, sql`select n from notes`)).toEqual([{ n: 4n }]);
  });
});

test("writes nothing without a database, and otherwise only in the data folder", async () => {
  const plain = await start({ files: {} });
  await plain.post();
  expect(readdirSync(plain.dir)).toEqual(["zerolayer.yaml"]);

  const config = { database: { url: "sqlite:zerolayer.db" }, data_folder: "var/data" };
  const { dir, file } = await start({ config, files: {} });
  expect(readdirSync(dir)).toEqual(["var", "zerolayer.yaml"]);
  expect(existsSync(join(dir, "var/data/zerolayer.db"))).toBe(true);

  const env = { ZEROLAYER_DATA_FOLDER: tempDir() };
  await (await createGateway({ config: file, upstream: plain.upstream.url, env })).close();
  expect(existsSync(join(env.ZEROLAYER_DATA_FOLDER, "zerolayer.db"))).toBe(true);
});

test("names a SQLite file that cannot be opened", async () => {
  const { dir, file } = await setUp({ config: { database: { url: "sqlite:notes.txt" } } });
  writeFileSync(join(dir, "notes.txt"), "These are notes, and no database.".repeat(10));
  await expect(createGateway({ config: file, upstream: "http://127.0.0.1:9" })).rejects.toThrow(
    /notes\.txt cannot be opened: file is not a database/,
  );
});

test.skipIf(noPostgres)(
  "PostgreSQL: refuses a wrong password at once, and waits for a server that is down",
  { timeout: 120_000 },
  async () => {
    const server = await startPostgres();
    onTestFinished(server.close);
    const url = await server.create();
    const create = sql`create user guarded superuser password ${sql.lit(PASSWORD)}`;
    await query(await connectTo({ url }), create);
    const setting = { url: url.replace("test@", "guarded@"), password_env: "PASSWORD" };
    await expect(connectTo(setting, { PASSWORD: "wrong" })).rejects.toThrow(/password auth/);

    await server.stop();
    const events = [];
    const database = await connectTo(setting, { PASSWORD }, ({ event }) => events.push(event));
    await expect(query(database, sql`select 1`)).rejects.toMatchObject({ status: 503 });
    await server.start();
    expect(await query(database, sql`select 1 as n`)).toEqual([{ n: 1n }]);
    expect(events).toEqual(["database_down", "database_up"]);
  },
);
