import type { Queries } from "../database.ts";
import type { Turn } from "./evidence.ts";
import { readTally } from "./read.ts";
import { addConversation, type Conversation, type Tally } from "./tally.ts";

/** A conversation with the tally of its trial. Both are changed in place. */
export interface Loaded {
  conversation: Conversation;
  tally: Tally;
  /** When it was last active. */
  time: number;
}

/** Some conversations and their tallies, held in memory for the length of a transaction. */
export class WorkingSet {
  readonly #tx: Queries;
  readonly #conversations = new Map<string, Loaded>();
  readonly #tallies = new Map<string, Tally>();

  private constructor(tx: Queries) {
    this.#tx = tx;
  }

  /** Loads those of the conversations that exist. There must be at least one id. */
  static async read(tx: Queries, ids: readonly string[]): Promise<WorkingSet> {
    const set = new WorkingSet(tx);
    const rows = await tx
      .selectFrom("rollout_conversations")
      .selectAll()
      .where("id", "in", [...new Set(ids)])
      .execute();
    for (const { id, time, state } of rows) {
      const conversation: Conversation = JSON.parse(state);
      const tally = await set.#tallyOf(conversation.trial);
      set.#conversations.set(id, { conversation, tally, time: Number(time) });
    }
    return set;
  }

  /** Finds a conversation, and notes that it was active at a time. */
  find(id: string, time: number): Loaded | undefined {
    const loaded = this.#conversations.get(id);
    if (loaded) loaded.time = Math.max(loaded.time, time);
    return loaded;
  }

  /** Adds the conversation that a turn begins. */
  async open(turn: Turn): Promise<Loaded> {
    const tally = await this.#tallyOf(turn.trial);
    const loaded = { conversation: addConversation(tally, turn), tally, time: turn.time };
    this.#conversations.set(turn.conversation, loaded);
    return loaded;
  }

  async write(): Promise<void> {
    if (this.#conversations.size === 0) return;
    const conversations = [...this.#conversations].map(([id, { conversation, time }]) => {
      return { id, time: BigInt(time), state: JSON.stringify(conversation) };
    });
    await this.#tx
      .insertInto("rollout_conversations")
      .values(conversations)
      .onConflict((conflict) =>
        conflict.column("id").doUpdateSet(({ ref }) => {
          return { time: ref("excluded.time"), state: ref("excluded.state") };
        }),
      )
      .execute();
    await this.#tx
      .insertInto("rollout_trials")
      .values([...this.#tallies].map(([id, tally]) => ({ id, tally: JSON.stringify(tally) })))
      .onConflict((conflict) =>
        conflict.column("id").doUpdateSet(({ ref }) => ({ tally: ref("excluded.tally") })),
      )
      .execute();
  }

  async #tallyOf(trial: string): Promise<Tally> {
    const tally = this.#tallies.get(trial) ?? (await readTally(this.#tx, trial));
    this.#tallies.set(trial, tally);
    return tally;
  }
}
