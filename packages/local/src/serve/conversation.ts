// Turns a Messages request into a job for the engine, and refuses what a local model cannot do. The
// gateway's `Probe` says which blocks came from profiles. From that, this module builds the
// conversations to compare with: one without the profiles, and one without each param.
import type { MessageCountTokensParams, MessageCreateParams } from "@zerolayer/schema/beta";
import { ZerolayerError } from "@zerolayer/wire";
import type { Probe } from "@zerolayer/wire/measure";
import type { Job } from "../engine/job.ts";
import type { ProfileTurn } from "../engine/present.ts";
import type { Turn } from "../model/chat.ts";

type Content = string | { type: string; text?: string }[];

/** A turn whose text blocks are still apart, so that a profile's can be left out. */
interface Blocks {
  role: Turn["role"];
  texts: string[];
  /** Which of the texts is the request's own profile. */
  profile?: { block: number; hash: string };
}

const NEEDS_A_HOSTED_MODEL = [
  "tools",
  "mcp_servers",
  "container",
  "output_format",
  "context_management",
  "compaction",
  "thread",
  "fallbacks",
  "resumption",
] as const;
const MAX_STOP_SEQUENCES = 256;

/** For a request whose shape has been checked. */
export function turnsOf(request: MessageCountTokensParams, probe?: Probe): ProfileTurn[] {
  return join(readBlocks(request, probe));
}

export function jobOf(request: MessageCreateParams, probe?: Probe): Job {
  const { max_tokens: maxTokens, stop_sequences: stops = [], temperature, top_p, top_k } = request;
  if (stops.length > MAX_STOP_SEQUENCES) {
    throw unsupported("stop_sequences", `more than ${MAX_STOP_SEQUENCES} stop sequences`);
  }
  const [system, ...messages] = readBlocks(request, probe);
  const turns = join([system, ...messages]);
  const job: Job = { turns, maxTokens, stops, sampling: { temperature, top_p, top_k } };
  if (!probe) return job;

  const { block = system.texts.length, turnTexts, without } = probe;
  const systemWith = (text: string): Blocks => ({
    ...system,
    texts: system.texts.toSpliced(block, 1, text),
  });
  const bare = messages.map(({ role, texts }) => ({
    role,
    texts: texts.filter((text) => !turnTexts.includes(text)),
  }));
  return {
    ...job,
    baseline: join([systemWith(""), ...bare]),
    variants: without?.map(([, text]) => join([systemWith(text), ...messages])),
  };
}

/** Joins blocks, and neighbouring turns of one role, with a blank line. Blank blocks are left out. */
export function join(all: Blocks[]): ProfileTurn[] {
  const turns: ProfileTurn[] = [];
  for (const { role, texts, profile } of all) {
    for (const [block, text] of texts.entries()) {
      if (!text.trim()) continue;
      if (turns.at(-1)?.role !== role) turns.push({ role, content: "" });
      const turn = turns.at(-1) as ProfileTurn;
      turn.content += turn.content ? `\n\n${text}` : text;
      const end = turn.content.length;
      if (block === profile?.block)
        turn.profile = { hash: profile.hash, start: end - text.length, end };
    }
  }
  return turns;
}

/** The system prompt, and then the messages. */
function readBlocks(request: Partial<MessageCreateParams>, probe?: Probe): [Blocks, ...Blocks[]] {
  const { system = [], messages = [], thinking, output_config } = request;
  const field = NEEDS_A_HOSTED_MODEL.find((name) => [request[name] ?? []].flat().length > 0);
  if (field) throw unsupported(field, `\`${field}\``);
  // Adaptive thinking leaves the choice to the model, and this one never thinks.
  if (thinking?.type === "enabled") throw unsupported("thinking", "thinking");
  if (output_config?.format) throw unsupported("output_config.format", "structured output");
  const { block, hash } = probe ?? {};
  const profile = block !== undefined && hash !== undefined ? { block, hash } : undefined;
  return [
    { role: "system", texts: textsOf(system, "system"), profile },
    ...messages.map(({ role, content = [] }, index) => ({
      role,
      texts: textsOf(content, `messages.${index}.content`),
    })),
  ];
}

function textsOf(content: Content, path: string): string[] {
  if (typeof content === "string") return [content];
  return content.map(({ type, text = "" }, index) => {
    if (type !== "text") throw unsupported(`${path}.${index}`, `\`${type}\` blocks`);
    return text;
  });
}

function unsupported(path: string, what: string): ZerolayerError {
  const message = `${path}: The local engine holds text conversations, and does not support ${what}. Remove that, or use another upstream.`;
  return new ZerolayerError("local_unsupported", message, { status: 400, details: { path } });
}
