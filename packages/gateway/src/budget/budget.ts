import { badRequest } from "../errors.ts";
import { revise } from "../json/revise.ts";
import type { Step } from "../pipeline.ts";
import { objectsIn } from "../request/blocks.ts";

/** The code of a request that cannot start, and the stop reason of one that runs out on the way. */
export const EXHAUSTED = "context_exhausted";

/** The most tokens for all of a request's calls to the upstream. */
export interface Budget {
  tokens: number;
  /** The setting that it comes from. */
  source: "token_budget" | "max_context_window";
}

const SERVER_TOOL = /^(advisor|code_execution|mcp_toolset|tool_search|web_fetch|web_search)/;

/** Takes the lower of `token_budget` and the profiles' `max_context_window`. */
export const readBudget: Step = (call, next) => {
  const { token_budget: asked } = call.body;
  const window = call.policy?.maxContextWindow ?? Infinity;
  if (asked === undefined && window === Infinity) return next(call);
  const tokens = (asked ?? Infinity) as number;
  if (tokens !== Infinity && !(Number.isSafeInteger(tokens) && tokens >= 1)) {
    throw badRequest("invalid_token_budget", "token_budget: Must be a whole number, 1 or more.");
  }
  const body = revise(call.body, { token_budget: undefined });
  if (call.counting || Math.min(tokens, window) === Infinity) return next({ ...call, body });

  const source = tokens <= window ? "token_budget" : "max_context_window";
  const unbounded = unboundedField(body);
  if (unbounded) {
    const message = `${unbounded}: With this, the upstream calls the model again by itself, so ${source} could not hold. Leave one of the two out. A gateway tool keeps within a budget.`;
    throw badRequest("budget_not_enforceable", message);
  }
  return next({ ...call, body, budget: { tokens: Math.min(tokens, window), source } });
};

function unboundedField(body: Record<string, unknown>): string | undefined {
  const { tools, context_management } = body;
  const tool = objectsIn(tools).find(({ type }) => SERVER_TOOL.test(String(type)));
  if (tool) return `tools: ${String(tool.type).slice(0, 64)}`;
  const edits = objectsIn(objectsIn([context_management])[0]?.edits);
  if (edits.some(({ type }) => String(type).startsWith("compact"))) return "context_management";
  return ["mcp_servers", "fallbacks"].find((field) => [body[field] ?? []].flat().length > 0);
}
