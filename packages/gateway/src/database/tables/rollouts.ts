// Feedback, the evidence about rollouts, and the decisions to roll back. A trial is one attempt of
// one canary against one stable version. No table has a prompt or an answer.

import { sql } from "kysely";
import type { Migration } from "../database.ts";

export interface RolloutTables {
  /** The latest score of each request, in millionths. */
  feedback: { account: string; request_id: string; time: bigint; score: bigint };
  /** The requests that have been counted, so that each counts once and feedback finds it. */
  rollout_requests: {
    id: string;
    conversation: string;
    account: string;
    request_id: string;
    time: bigint;
  };
  /** `state` is a `Conversation`, as JSON. `time` is when it was last active. */
  rollout_conversations: { id: string; time: bigint; state: string };
  /** `tally` is a `Tally`, as JSON: the totals of all the trial's conversations. */
  rollout_trials: { id: string; tally: string };
  /** `decision` is a `Rollback`, as JSON. */
  rollbacks: { canary: string; decision: string };
}

export const rolloutMigrations: Migration[] = [
  async (db) => {
    for (const statement of [
      `create table feedback (account text not null, request_id text not null,
        time bigint not null, score bigint not null, primary key (request_id, account))`,
      "create index feedback_time on feedback (time)",
      `create table rollout_requests (id text not null primary key, conversation text not null,
        account text not null, request_id text not null, time bigint not null)`,
      "create index rollout_requests_request_id on rollout_requests (request_id)",
      "create index rollout_requests_time on rollout_requests (time)",
      `create table rollout_conversations (id text not null primary key, time bigint not null,
        state text not null)`,
      "create index rollout_conversations_time on rollout_conversations (time)",
      "create table rollout_trials (id text not null primary key, tally text not null)",
      "create table rollbacks (canary text not null primary key, decision text not null)",
    ]) {
      await sql.raw(statement).execute(db);
    }
  },
];
