import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { ErrorCode, McpError } from "@modelcontextprotocol/sdk/types.js";
import { type McpTarget, transportTo } from "./mcp-transport.ts";

const START_TIMEOUT_MS = 30_000;
const LOG_CHARACTERS = 2000;

interface Session {
  client: Client;
  ready: Promise<void>;
  calls: number;
}

/** One server for all callers. After a crash or a hang, the next call starts it anew. */
export class McpServer {
  /** The start of what its command last wrote to standard error. It is not for callers. */
  log = "";
  readonly #target: McpTarget;
  #current: Session | undefined;
  /** With those that are retired, but have not ended yet. */
  readonly #sessions = new Map<Session, Promise<void> | undefined>();
  #closed = false;

  constructor(target: McpTarget) {
    this.#target = target;
  }

  /** A task that fails is never run again, since it may have had its effect. */
  async use<Result>(
    task: (client: Client) => Promise<Result>,
    signal: AbortSignal,
  ): Promise<Result> {
    if (this.#closed) throw new Error("The gateway is stopping.");
    this.#current ??= this.#start();
    const session = this.#current;
    session.calls++;
    let hasBegun = false;
    try {
      await session.ready;
      hasBegun = !signal.aborted;
      signal.throwIfAborted();
      return await task(session.client);
    } catch (error) {
      if (hasBegun && isUnwell(error, signal)) this.#retire(session);
      throw error;
    } finally {
      // The calls of others may still end well, so a retired session waits for the last of them.
      if (--session.calls === 0 && session !== this.#current) void this.#end(session);
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#sessions.keys()].map((session) => this.#end(session)));
  }

  #start(): Session {
    this.log = "";
    const transport = transportTo(this.#target, (text) => {
      if (this.log.length < LOG_CHARACTERS) this.log += text;
    });
    const client = new Client({ name: "zerolayer", version: "1" });
    const ready = client.connect(transport, { timeout: START_TIMEOUT_MS });
    const session = { client, ready, calls: 0 };
    client.onclose = () => this.#retire(session);
    ready.catch(() => this.#retire(session));
    this.#sessions.set(session, undefined);
    return session;
  }

  #retire(session: Session): void {
    if (this.#current !== session) return;
    this.#current = undefined;
    if (session.calls === 0) void this.#end(session);
  }

  /** The SDK closes a command's input, then sends SIGTERM after 2 s, and SIGKILL after 4. */
  #end(session: Session): Promise<void> {
    const forget = (): void => void this.#sessions.delete(session);
    const ending = this.#sessions.get(session) ?? session.client.close().then(forget, forget);
    this.#sessions.set(session, ending);
    return ending;
  }
}

/** A caller who left says nothing of the server, and nor does an error that it sent itself. */
function isUnwell(error: unknown, signal: AbortSignal): boolean {
  if (signal.aborted) return signal.reason?.name === "TimeoutError";
  return !(error instanceof McpError) || error.code === ErrorCode.ConnectionClosed;
}
