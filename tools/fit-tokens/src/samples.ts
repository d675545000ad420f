import { createHash } from "node:crypto";
import { type JsonObject, listOf } from "@zerolayer/wire/json";
import { type Recording, readRecordings } from "../../testing/src/fixtures.ts";

/** A request with its real input tokens, or an answer with its real output tokens. */
export interface Sample {
  /**
   * `media` is a request with an image or a document, `built-in` one with a tool that Anthropic
   * defines, and `unseen` one that refers to a file which the estimator cannot read.
   */
  kind: "text" | "tools" | "built-in" | "media" | "unseen" | "answer";
  body: JsonObject;
  model: string;
  tokens: number;
  /** The test or cassette that it comes from. The samples of one group are much alike. */
  group: string;
  heldOut: boolean;
}

interface Usage {
  input_tokens: number;
  output_tokens: number;
  cache_creation_input_tokens?: number;
  cache_read_input_tokens?: number;
}

/** The samples of both files. A prompt that was recorded twice counts once, and is not held out. */
export function readSamples(): Sample[] {
  const samples = [...readRecordings("messages"), ...readRecordings("more")]
    .filter(({ status }) => status === 200)
    .flatMap(samplesOf);
  const distinct = new Map<string, Sample>();
  for (const sample of samples) {
    const { system, messages, tools, content } = sample.body;
    const key = JSON.stringify([sample.model, sample.tokens, system, messages, tools, content]);
    if (distinct.get(key)?.heldOut !== false) distinct.set(key, sample);
  }
  return [...distinct.values()];
}

function samplesOf(recording: Recording): Sample[] {
  const { request, response } = recording;
  const usage = usageOf(recording);
  const cached = (usage.cache_creation_input_tokens ?? 0) + (usage.cache_read_input_tokens ?? 0);
  const tokens = usage.input_tokens + cached;
  const blocks = listOf(response?.content) as JsonObject[];
  // Where the API ran a tool or edited the context, the usage is not that of the request as sent.
  const ranTool = blocks.some(({ type }) => /^server_tool_use$|_tool_result$/.test(String(type)));
  if (ranTool || request.mcp_servers || request.context_management || tokens === 0) return [];

  const group = groupOf(recording);
  const shared = { model: String(request.model), group, heldOut: isHeldOut(group) };
  const samples: Sample[] = [{ ...shared, kind: kindOf(request), body: request, tokens }];
  // The prompts are mostly short, so it is the answers that show what running text costs.
  if (response && usage.output_tokens >= 20 && blocks.every(({ type }) => type === "text")) {
    samples.push({ ...shared, kind: "answer", body: response, tokens: usage.output_tokens });
  }
  return samples;
}

function kindOf({ messages, tools }: JsonObject): Sample["kind"] {
  const json = JSON.stringify(messages);
  if (/"type":"(url|file)"/.test(json)) return "unseen";
  const declared = listOf(tools) as JsonObject[];
  if (declared.some(({ type }) => (type ?? "custom") !== "custom")) return "built-in";
  if (/"type":"(image|document)"/.test(json)) return "media";
  return declared.length > 0 ? "tools" : "text";
}

/** A stream's first event counts the request alone, whatever tools the API runs afterwards. */
function usageOf({ response, sse = "" }: Recording): Usage {
  if (response) return (response.usage ?? response) as Usage;
  return JSON.parse(/^data: (.*)/m.exec(sse)?.[1] ?? "").message.usage;
}

/** In `more.jsonl`, the folder that holds a test's cassettes. In `messages.jsonl`, the cassette. */
function groupOf({ source, path }: Recording): string {
  const folder = /(?:cassettes\/anthropic|cassettes|snapshots)\/([^/]+)/.exec(path)?.[1];
  return folder ?? source.replace(/#\d+$/, "");
}

/** A third of the groups. */
function isHeldOut(group: string): boolean {
  return createHash("sha256").update(group).digest().readUInt32BE() % 3 === 0;
}
