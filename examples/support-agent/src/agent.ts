import Anthropic from "@anthropic-ai/sdk";

const MAX_STEPS = 8;

const FIND_ORDER: Anthropic.Tool = {
  name: "find_order",
  description: "Gives the status of an order.",
  input_schema: {
    type: "object",
    properties: { id: { type: "string", pattern: "^A-\\d{4}$" } },
    required: ["id"],
  },
};

export type FindOrder = (id: string) => Promise<string>;

/** Answers a customer's question, looking up orders as needed. */
export async function answer(
  client: Anthropic,
  findOrder: FindOrder,
  question: string,
): Promise<string> {
  const messages: Anthropic.MessageParam[] = [{ role: "user", content: question }];
  for (let step = 0; step < MAX_STEPS; step++) {
    const { content, stop_reason } = await nextMessage(client, messages);
    if (stop_reason === "refusal") return "Sorry, I cannot help with that.";
    // A call that was cut off has only some of its arguments, so it must not run.
    if (stop_reason === "max_tokens") throw new Error("The answer was cut off");
    if (stop_reason !== "tool_use") {
      return content.map((block) => (block.type === "text" ? block.text : "")).join("");
    }
    const calls = content.filter((block) => block.type === "tool_use");
    const results = await Promise.all(calls.map((call) => run(call, findOrder)));
    // The whole content goes back, thinking included.
    messages.push({ role: "assistant", content }, { role: "user", content: results });
  }
  throw new Error(`No answer after ${MAX_STEPS} steps`);
}

/** The SDK retries a request that fails, but not a stream that breaks after its 200. */
async function nextMessage(
  client: Anthropic,
  messages: Anthropic.MessageParam[],
): Promise<Anthropic.Message> {
  const request: Anthropic.MessageStreamParams = {
    model: "claude-sonnet-5-5",
    max_tokens: 4096,
    system: "You answer questions about orders. Be brief.",
    thinking: { type: "adaptive" },
    tools: [FIND_ORDER],
    messages,
  };
  try {
    return await client.messages.stream(request).finalMessage();
  } catch (error) {
    if (error instanceof Anthropic.APIError && (error.status ?? 200) !== 200) throw error;
    return client.messages.stream(request).finalMessage();
  }
}

async function run(
  { id, input }: Anthropic.ToolUseBlock,
  findOrder: FindOrder,
): Promise<Anthropic.ToolResultBlockParam> {
  try {
    const content = await findOrder((input as { id: string }).id);
    return { type: "tool_result", tool_use_id: id, content };
  } catch (error) {
    return { type: "tool_result", tool_use_id: id, content: String(error), is_error: true };
  }
}
