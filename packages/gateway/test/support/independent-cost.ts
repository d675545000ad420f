// The cost of a recorded exchange by @pydantic/genai-prices. It shares no code and no prices with ours.

import { calcPrice, extractUsage, findProvider } from "@pydantic/genai-prices";

const provider = findProvider({ providerId: "anthropic" });
const timestamp = new Date("2027-01-04");

/** In dollars. It is undefined if the exchange has no usage, or the library has no price. */
export function independentCost({ response, sse }) {
  const { model, usage } = sse ? messageOf(sse) : (response ?? {});
  if (!usage) return undefined;
  // The library knows neither iterations nor factors.
  const [first, ...others] = usage.iterations?.length ? usage.iterations : [usage];
  const calls = [{ ...first, server_tool_use: usage.server_tool_use }, ...others];
  const prices = calls.map((call) => {
    const read = extractUsage(provider, { model: call.model ?? model, usage: call });
    return calcPrice(read.usage, read.model, { provider, timestamp })?.total_price;
  });
  if (prices.includes(undefined)) return undefined;
  const factor = (usage.speed === "fast" ? 2 : 1) * (usage.inference_geo === "us" ? 1.1 : 1);
  return factor * prices.reduce((sum, price) => sum + price);
}

function messageOf(sse) {
  const events = [...sse.matchAll(/^data: ?({.*)$/gm)].map(([, data]) => JSON.parse(data));
  const start = events.find(({ type }) => type === "message_start");
  const end = events.findLast(({ type }) => type === "message_delta");
  if (!start || !end) return {};
  const news = Object.entries(end.usage).filter(([, value]) => value !== null);
  const { model, usage } = start.message;
  return { model, usage: { ...usage, ...Object.fromEntries(news) } };
}
