import type { Message } from "@zerolayer/schema";
import { BASE_URL } from "../shell/client.ts";

export interface Question {
  key: string;
  /** As `name@version`. */
  profile: string;
  /** JSON text. */
  params: string;
  model: string;
  maxTokens: number;
  text: string;
}

export interface Outcome {
  /** The profile that was asked for. */
  profile: string;
  message?: Message;
  /** Why there is no message. */
  failure?: string;
  requestId?: string;
}

/** Asks `/v1/messages` as any caller would, so grants, limits and the ledger apply. It never rejects. */
export async function send(question: Question, signal: AbortSignal): Promise<Outcome> {
  const { key, profile, params, model, maxTokens, text } = question;
  const rest = JSON.stringify({
    model,
    max_tokens: maxTokens,
    context_profile: profile,
    messages: [{ role: "user", content: text }],
  });
  try {
    const response = await fetch(`${BASE_URL}/v1/messages`, {
      method: "POST",
      headers: {
        "content-type": "application/json",
        "anthropic-version": "2023-06-01",
        // With no key file the browser's `Origin` reaches the API, which then wants this.
        "anthropic-dangerous-direct-browser-access": "true",
        "x-api-key": key,
      },
      body: `{"context_params":${params},${rest.slice(1)}`,
      // A redirect would take the key along.
      redirect: "error",
      signal,
    });
    const requestId = response.headers.get("request-id") ?? undefined;
    const body = await response.json().catch(() => undefined);
    if (response.ok && Array.isArray(body?.content)) return { profile, requestId, message: body };
    const reason = body?.error?.message ?? "The answer is no message.";
    return { profile, requestId, failure: `${response.status}: ${reason}` };
  } catch {
    return { profile, failure: "No answer came. The request may still have been billed." };
  }
}
