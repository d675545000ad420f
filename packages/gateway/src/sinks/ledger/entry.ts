import { messagesRoutes } from "@zerolayer/schema";
import { fieldsOf } from "@zerolayer/wire/json";
import type { JsonDocument } from "@zerolayer/wire/json/document";
import { findModel } from "@zerolayer/wire/prompt";
import type { Caller } from "../../core/caller.ts";
import { modelOf } from "../../core/fields.ts";
import type { Attempt, LedgerEntry, RequestRecord } from "../../core/record.ts";
import type { Assignment } from "../../core/rollout.ts";
import type { Journal } from "../../database/ledger/journal.ts";
import { type LedgerRow, valuesOf } from "../../database/ledger/row.ts";
import { resultOf, turnOf } from "./turn.ts";

/** How much is known of an attempt. Its row is written again at each stage that it is seen in. */
const STAGE = { sent: 1, metered: 2, ended: 3, answerBegun: 4, requestEnded: 5 } as const;

const NEW_MODEL = /^claude-[a-z]{1,12}(-\d{1,2}){1,2}$/;

const NO_ASSIGNMENTS: readonly Assignment[] = [];

/** Whose request it is. A key that was refused has an account, and no secrets. */
export type Owner = Pick<Caller, "account" | "accountSecrets" | "firstKeyHash">;

/** Turns the record of one request into the ledger's rows, while the request runs. */
export class Entry implements LedgerEntry {
  tags: LedgerRow["tags"];
  endUser: string | undefined;
  assignments: readonly Assignment[] = NO_ASSIGNMENTS;
  readonly #id: string;
  readonly #record: Readonly<RequestRecord>;
  readonly #owner: Owner | undefined;
  readonly #journal: Journal;
  /** Added to a time of the record's, it gives the time of day. */
  readonly #clock = Date.now() - performance.now();
  /** For each attempt, the stage at which it was last written. */
  readonly #stages: number[] = [];
  #revision = 0;
  #model: string | undefined;

  constructor(
    id: string,
    record: Readonly<RequestRecord>,
    owner: Owner | undefined,
    journal: Journal,
  ) {
    this.#id = id;
    this.#record = record;
    this.#owner = owner;
    this.#journal = journal;
  }

  noteBody(body: JsonDocument): void {
    // Any other name is left out, since it could be anything, such as a pasted key.
    const name = modelOf(body);
    this.#model = findModel(name)?.id ?? (NEW_MODEL.test(name) ? name : undefined);
    const { user_id } = fieldsOf(body.get("metadata"));
    if (typeof user_id === "string") this.endUser = user_id;
  }

  noteAssignment(assignment: Assignment): void {
    // A request may name one profile twice, with its version and without.
    if (this.assignments.some(({ rollout }) => rollout === assignment.rollout)) return;
    this.assignments = [...this.assignments, assignment];
    if (!assignment.isChosen) return;
    this.#journal.append(`${JSON.stringify(turnOf(assignment, this.#owner as Owner))}\n`);
  }

  save(): void {
    const record = this.#record;
    const attempts = record.attempts.filter((attempt) => isForCaller(attempt, record));
    let lines = "";
    // The first row has the request's events, so it is written again with any later row.
    for (let index = attempts.length - 1; index >= 0; index--) {
      const stage = stageOf(attempts[index] as Attempt, record);
      if (stage === this.#stages[index] && (index > 0 || !lines)) continue;
      this.#stages[index] = stage;
      lines += this.#line(index + 1, attempts[index]);
    }
    if (attempts.length === 0 && record.endedAt && record.error) lines = this.#line(0);
    if (record.endedAt && this.assignments.length > 0) lines += this.#resultLines();
    if (lines) this.#journal.append(lines);
  }

  #resultLines(): string {
    const owner = this.#owner as Owner;
    const lines = this.assignments.map((assignment, index) => {
      const identity = { id: `${this.#id}.${index}`, account: owner.account };
      const result = { ...identity, ...resultOf(this.#record, assignment) };
      return `${JSON.stringify({ ...turnOf(assignment, owner), result })}\n`;
    });
    return lines.join("");
  }

  #line(number: number, attempt?: Attempt): string {
    const record = this.#record;
    const { startedAt, endedAt } = attempt ?? record;
    const row: LedgerRow = {
      id: `${this.#id}.${number}`,
      revision: this.#revision++,
      time: startedAt + this.#clock,
      attempt: number,
      outcome: attempt ? (attempt.outcome ?? "open") : "rejected",
      route: record.route,
      requestId: record.requestId,
      status: record.status,
      upstreamStatus: attempt?.status,
      error: record.error,
      account: this.#owner?.account,
      key: record.key?.id,
      endUser: this.endUser,
      tags: this.tags,
      profile: record.profile,
      model: attempt?.servedModel ?? this.#model,
      upstream: attempt?.upstream,
      durationMs: endedAt ? endedAt - startedAt : undefined,
      firstTokenMs: attempt?.firstTokenAt && attempt.firstTokenAt - startedAt,
      events: number <= 1 ? eventsOf(record) : undefined,
      usage: attempt?.usage,
      cost: attempt?.cost,
    };
    return `${JSON.stringify(valuesOf(row))}\n`;
  }
}

/** The gateway's own counts and lookups are free, and say nothing of how the request ended. */
function isForCaller({ purpose }: Attempt, { route }: Readonly<RequestRecord>): boolean {
  return purpose === "count" ? route === messagesRoutes.countTokens.name : purpose !== "lookup";
}

function stageOf({ outcome, usage }: Attempt, record: Readonly<RequestRecord>): number {
  if (record.endedAt) return STAGE.requestEnded;
  if (outcome) return record.status ? STAGE.answerBegun : STAGE.ended;
  return usage ? STAGE.metered : STAGE.sent;
}

/** Calls of the same tool with the same outcome are counted together, which bounds the size. */
function eventsOf({ guardHits, toolCalls }: Readonly<RequestRecord>): object | undefined {
  if (guardHits.length === 0 && toolCalls.length === 0) return undefined;
  const tools = new Map<string, { tool: string; outcome: string; count: number }>();
  for (const { tool, outcome } of toolCalls) {
    const key = `${outcome} ${tool}`;
    tools.set(key, { tool, outcome, count: (tools.get(key)?.count ?? 0) + 1 });
  }
  return { guards: guardHits, tools: [...tools.values()] };
}
