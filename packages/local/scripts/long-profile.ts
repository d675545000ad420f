import type { LocalEngine } from "@zerolayer/local";
import {
  compileProfiles,
  formatProfile,
  loadProfiles,
  type Profile,
  render,
} from "@zerolayer/profiles";

/** The built-in profiles' sentences, each once, up to this many of the model's tokens. */
export async function longProfile(
  { handler }: LocalEngine,
  tokens: number,
): Promise<{ profile: Profile; source: string; text: string }> {
  const count = async (system: string): Promise<number> => {
    const request = { model: "local", system, messages: [{ role: "user", content: "." }] };
    const { body } = await handler({
      method: "POST",
      url: "/v1/messages/count_tokens",
      headers: {},
      body: Buffer.from(JSON.stringify(request)),
      signal: new AbortController().signal,
    });
    return JSON.parse(body as string).input_tokens;
  };
  const lines = (await loadProfiles()).latest().flatMap((each) => render(each).text.split("\n"));
  const words = [...new Set(lines)].filter(Boolean).join("\n").split(" ");
  const frame = (await count("a")) - 1;
  for (;;) {
    const text = words.join(" ");
    const excess = (await count(text)) - frame - tokens;
    if (excess <= 0) {
      const source = formatProfile({ name: "long", version: 1 }, [text]);
      return { profile: compileProfiles({ "long.md": source }).get("long"), source, text };
    }
    // Few words have more than eight tokens.
    words.length -= Math.ceil(excess / 8);
  }
}
