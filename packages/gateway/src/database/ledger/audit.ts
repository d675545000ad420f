// A gateway does not report changes. It reports everything that it has loaded, and the difference
// from the last such report is the change. Each change is thus recorded once, however many workers
// and gateways see it, and also if it was made while none was running.

import type { Database, Queries } from "../database.ts";
import type { AuditTables } from "../tables/audit.ts";
import type { Period } from "./period.ts";

/** All the keys, profiles or settings that a gateway had at one time, by name. */
export interface Observation {
  kind: "key" | "profile" | "config";
  time: number;
  state: Record<string, unknown>;
}

export interface AuditEvent {
  /** When a gateway first loaded the change. */
  time: string;
  kind: string;
  name: string;
  change: "added" | "changed" | "removed";
  value: unknown;
}

const ROWS_PER_INSERT = 1000;

/** Records what differs from the last observation of its kind. An older one is ignored. */
export async function putObservation(tx: Queries, observation: Observation): Promise<void> {
  const { kind } = observation;
  const time = BigInt(observation.time);
  const last = await tx
    .selectFrom("audit_state")
    .selectAll()
    .where("kind", "=", kind)
    .executeTakeFirst();
  if (last && last.time >= time) return;

  const before = valuesByName(JSON.parse(last?.state ?? "{}"));
  const after = valuesByName(observation.state);
  const rows = [...new Set([...before.keys(), ...after.keys()])]
    .filter((name) => before.get(name) !== after.get(name))
    .map((name): AuditTables["audit"] => {
      const value = after.get(name) ?? null;
      const change = value === null ? "removed" : before.has(name) ? "changed" : "added";
      return { time, kind, name, change, value };
    });
  while (rows.length > 0) {
    await tx.insertInto("audit").values(rows.splice(0, ROWS_PER_INSERT)).execute();
  }
  const state = JSON.stringify(observation.state);
  await tx
    .insertInto("audit_state")
    .values({ kind, time, state })
    .onConflict((conflict) => conflict.column("kind").doUpdateSet({ time, state }))
    .execute();
}

/** The changes of a period, oldest first. */
export async function readAudit(database: Database, { from, to }: Period): Promise<AuditEvent[]> {
  const rows = await database.run((db) =>
    db
      .selectFrom("audit")
      .selectAll()
      .where("time", ">=", BigInt(from))
      .where("time", "<", BigInt(to))
      .orderBy("time")
      .orderBy("kind")
      .orderBy("name")
      .execute(),
  );
  return rows.map((row) => ({
    ...row,
    time: new Date(Number(row.time)).toISOString(),
    value: JSON.parse(row.value ?? "null"),
  }));
}

function valuesByName(state: Observation["state"]): Map<string, string> {
  return new Map(Object.entries(state).map(([name, value]) => [name, JSON.stringify(value)]));
}
