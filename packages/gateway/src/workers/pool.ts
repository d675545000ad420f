// The primary accepts every connection, and hands them to its workers in turn. `node:cluster` does
// the same, but it strands a connection that arrives while the last worker stops, and it closes the
// port when all workers have crashed.

import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import type { Socket } from "node:net";
import { isSea } from "node:sea";
import { messageOf, ZerolayerError } from "@zerolayer/wire";
import type { Log } from "../core/log.ts";
import type { Snapshot } from "../core/snapshot.ts";
import { writeUnlessBehind } from "../sinks/log.ts";
import { mergeSnapshots } from "../sinks/series.ts";
import { MemoryStore } from "../store/memory.ts";
import {
  type Assignment,
  type ConnectionId,
  openChannel,
  type PrimaryMethods,
  type Remote,
  WORKER_ENV,
  type WorkerMethods,
} from "./channel.ts";

/** The wait before another try at a worker that could not start. */
const RETRY_MS = 1000;
/** If a worker's metrics take longer than this, its previous ones are used. */
const SNAPSHOT_MS = 2000;
/** How long a worker may take after its drain, such as to end its MCP servers. */
const KILL_MS = 6000;

const MAX_WAITING = 4096;

interface Member {
  ask: Remote<WorkerMethods>;
  /** Resolves when it has exited, and its log has been passed on. */
  gone: Promise<unknown>;
  lastSnapshot: Snapshot;
  /** The connections that were sent to it, and that it has yet to confirm. */
  sent: Map<ConnectionId, Socket>;
}

/** The primary's workers. It holds the store that they share, and replaces one that ends. */
export class Pool {
  readonly #assignment: Assignment;
  readonly #log: Log;
  readonly #onLost: () => void;
  readonly #members = new Map<ChildProcess, Member>();
  /** The workers that take connections, with the one whose turn it is first. */
  readonly #ready = new Set<ChildProcess>();
  /** The connections that came while there was none. */
  readonly #waiting: Socket[] = [];
  readonly #store = new MemoryStore();
  /** The counts of the workers that have ended. Without them, a counter would seem to be reset. */
  #retired: Promise<Snapshot> = Promise.resolve([]);
  #isStopping = false;
  #lastId: ConnectionId = 0;

  /** `onLost` is called when no worker is left, and a new one cannot start. */
  constructor(assignment: Assignment, log: Log, onLost: () => void) {
    this.#onLost = onLost;
    this.#assignment = assignment;
    this.#log = log;
  }

  /** Resolves once every worker is ready. It rejects with the first one's fault. */
  async start(): Promise<void> {
    await Promise.all(Array.from({ length: this.#assignment.count }, () => this.#fork()));
  }

  assign(socket: Socket): void {
    const [worker] = this.#ready;
    if (!worker) {
      const mayWait = !this.#isStopping && this.#waiting.length < MAX_WAITING;
      if (mayWait) this.#waiting.push(socket.on("error", () => {}));
      else socket.destroy();
      return;
    }
    this.#ready.delete(worker);
    this.#ready.add(worker);
    // The socket stays open here until the worker has it, so that another can take it after a crash.
    this.#members.get(worker)?.sent.set(++this.#lastId, socket);
    worker.send(this.#lastId, socket, { keepOpen: true }, () => {});
  }

  /** Whether every worker took the new settings. */
  async reload(): Promise<boolean> {
    const members = [...this.#members.values()];
    // One that ends meanwhile is replaced by one that reads the new files.
    const results = await Promise.all(members.map(({ ask }) => ask("reload").catch(() => true)));
    return results.every(Boolean);
  }

  async stop(graceMs: number): Promise<void> {
    this.#isStopping = true;
    for (const socket of this.#waiting.splice(0)) socket.destroy();
    const stopping = [...this.#members].map(async ([worker, { ask, gone }]) => {
      const deadline = setTimeout(() => worker.kill("SIGKILL"), graceMs + KILL_MS);
      ask("stop", graceMs).catch(() => {});
      await gone;
      clearTimeout(deadline);
    });
    await Promise.all(stopping);
  }

  #fork(): Promise<void> {
    return new Promise((resolve, reject) => {
      // A single executable has no script to name, so there `program` is its first argument.
      const [program = "", ...args] = process.argv.slice(isSea() ? 2 : 1);
      const env = { ...process.env, [WORKER_ENV]: JSON.stringify(this.#assignment) };
      const worker = fork(program, args, { env, stdio: ["ignore", "pipe", "inherit", "ipc"] });
      const store = this.#store;
      let hasStarted = false;
      const methods: PrimaryMethods = {
        reserve: (charges) => store.reserve(charges),
        settle: (...args) => store.settle(...args),
        tally: (...args) => store.tally(...args),
        snapshots: () => this.#snapshots(),
        askAll: (name, given) => this.#askAll(name, given),
        started: () => {
          hasStarted = true;
          this.#ready.add(worker);
          for (const socket of this.#waiting.splice(0)) this.assign(socket);
          resolve();
        },
        stopping: () => void this.#ready.delete(worker),
        failed: (code, message) => reject(new ZerolayerError(code, message)),
      };
      const gone = once(worker, "close").catch(() => {});
      const sent: Member["sent"] = new Map();
      const member: Member = { ask: openChannel(worker, methods), gone, lastSnapshot: [], sent };
      worker.on("message", (id) => typeof id === "number" && closeUpTo(id, sent));
      worker.once("close", () => {
        for (const socket of sent.values()) this.assign(socket);
      });
      this.#members.set(worker, member);
      passLinesOn(worker);
      worker.on("error", reject).once("exit", (code, signal) => {
        this.#retire(worker, member);
        reject(new Error(`A worker ended with ${signal ?? code} before it was ready.`));
        if (!hasStarted || this.#isStopping) return;
        this.#log({
          level: "error",
          event: "worker_exited",
          pid: worker.pid,
          code,
          signal,
        });
        this.#replace();
      });
    });
  }

  #replace(): void {
    if (this.#isStopping) return;
    this.#fork().catch((error) => {
      this.#log({ level: "error", event: "worker_failed", message: messageOf(error) });
      if (this.#ready.size > 0) setTimeout(() => this.#replace(), RETRY_MS).unref();
      else if (!this.#isStopping) this.#onLost();
    });
  }

  #retire(worker: ChildProcess, { lastSnapshot }: Member): void {
    this.#members.delete(worker);
    this.#ready.delete(worker);
    const counts = lastSnapshot.filter(({ type }) => type !== "gauge");
    if (counts.length > 0)
      this.#retired = this.#retired.then((old) => mergeSnapshots([old, counts]));
  }

  async #askAll(name: string, given: unknown): Promise<unknown[]> {
    const members = [...this.#ready].flatMap((worker) => this.#members.get(worker) ?? []);
    const results = await Promise.allSettled(
      members.map(({ ask }) => ask("callShared", name, given)),
    );
    return results.flatMap((each) => (each.status === "fulfilled" ? [each.value] : []));
  }

  async #snapshots(): Promise<Snapshot[]> {
    const refresh = async (member: Member): Promise<void> => {
      member.lastSnapshot = await member.ask("snapshot");
    };
    const late = once(AbortSignal.timeout(SNAPSHOT_MS), "abort");
    await Promise.race([Promise.allSettled([...this.#members.values()].map(refresh)), late]);
    const living = [...this.#members.values()].map(({ lastSnapshot }) => lastSnapshot);
    return [...living, await this.#retired];
  }
}

/** Sockets arrive in order, so an earlier one that was never confirmed is lost, and is closed too. */
function closeUpTo(confirmed: ConnectionId, sent: Member["sent"]): void {
  for (const [id, socket] of sent) {
    if (id > confirmed) return;
    sent.delete(id);
    socket.destroy();
  }
}

/** Two processes that wrote to one pipe could cut into each other's lines. */
function passLinesOn(child: ChildProcess): void {
  let unfinished = "";
  child.stdout?.setEncoding("utf8").on("data", (text: string) => {
    const end = text.lastIndexOf("\n") + 1;
    if (end > 0) writeUnlessBehind(process.stdout, unfinished + text.slice(0, end));
    unfinished = end > 0 ? text.slice(end) : unfinished + text;
  });
}
