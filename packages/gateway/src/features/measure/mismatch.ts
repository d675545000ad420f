import type { Profile, Rendering } from "@zerolayer/profiles";
import { messageOf } from "@zerolayer/wire";
import { listOf } from "@zerolayer/wire/json";
import { hasRole, textOf } from "@zerolayer/wire/prompt";
import type { Config } from "../../config/config.ts";
import type { Log } from "../../core/log.ts";
import type { Feature } from "../../core/pipeline.ts";

/** A sentence embedding model, in another thread. */
export interface Embedder {
  distance(request: string, profile: string): Promise<number>;
  close(): Promise<void>;
}

export interface Mismatch {
  feature: Feature;
  close(): Promise<void>;
}

export type OpenEmbedder = (model: string | undefined) => Promise<Embedder>;

const DEFAULT_SAMPLE = 0.1;
/** Past this, samples are dropped, so a busy gateway builds no backlog. */
const MAX_PENDING = 8;
/** More than the model reads. */
const MAX_REQUEST_LENGTH = 4096;

/** Compares a sample of requests with their profiles, each after its answer has ended. */
export async function openMismatch(
  config: Config,
  open: OpenEmbedder | undefined,
  onDistance: (profile: Profile, distance: number) => void,
  log: Log,
): Promise<Mismatch | undefined> {
  if (!config.mismatch) return undefined;
  if (!open) throw config.invalid(["mismatch"], "Pass `createGateway` an `embedder` for this.");
  const { model, sample = DEFAULT_SAMPLE } = config.mismatch;
  const embedder = await open(model);
  const pending = new Set<Promise<void>>();

  function measure({ profile, text }: Rendering, messages: unknown): void {
    const asked = pending.size < MAX_PENDING && askedIn(messages);
    if (!asked || !text.trim()) return;
    const measuring = embedder
      .distance(asked, `${profile.description}\n${text}`)
      .then((distance) => onDistance(profile, distance))
      .catch((error) =>
        log({ level: "error", event: "mismatch_failed", message: messageOf(error) }),
      )
      .finally(() => pending.delete(measuring));
    pending.add(measuring);
  }

  return {
    feature({ selection }) {
      const main = selection?.main;
      if (!main) return undefined;
      return (call, next) => {
        const { record, onEnd } = call.exchange;
        if (!call.counting && Math.random() < sample) {
          const messages = call.original.get("messages");
          onEnd.push(() => record.error ?? measure(main, messages));
        }
        return next(call);
      };
    },
    async close() {
      await Promise.all(pending);
      await embedder.close();
    },
  };
}

/** What the user wrote, newest first: a last "thanks" alone would say nothing of the subject. */
function askedIn(messages: unknown): string {
  let asked = "";
  for (const message of listOf(messages).toReversed()) {
    if (asked.length >= MAX_REQUEST_LENGTH) break;
    if (hasRole(message, "user"))
      asked += `${textOf(message.content).slice(0, MAX_REQUEST_LENGTH)}\n`;
  }
  return asked.trim();
}
