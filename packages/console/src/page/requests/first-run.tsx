import type { Overview } from "@zerolayer/schema/console";
import type { VNode } from "preact";
import { BASE_URL } from "../shell/client.ts";
import { curlCommand } from "./curl.ts";
import { CopyButton } from "./parts/copy.tsx";

/** What a server that holds no requests shows: a command that sends it one. */
export function FirstRun({ overview }: { overview: Overview }): VNode {
  const { model, has_keys, is_free } = overview;
  const takesAnyKey = is_free && !has_keys;
  const messages = [{ role: "user", content: "Hello" }];
  const request = {
    method: "POST",
    url: "/v1/messages",
    headers: { "anthropic-version": "2023-06-01" },
    body: JSON.stringify({ model, max_tokens: 64, messages }),
    truncated: false,
  };
  const command = curlCommand(BASE_URL, request, takesAnyKey ? "test" : undefined);
  return (
    <div class="first-run stack">
      <h2>Waiting for the first request</h2>
      <p>
        Give any Anthropic SDK the base URL <code>{BASE_URL}</code>, or run this command. Requests
        appear here as they arrive.
      </p>
      <pre class="code">{command}</pre>
      <div class="toolbar">
        <CopyButton label="Copy the command" text={() => command} />
        <span class="muted">
          {takesAnyKey ? (
            "This server takes any key."
          ) : (
            <>
              First set <code>ANTHROPIC_API_KEY</code> to{" "}
              {has_keys ? "a key of this gateway that may send messages." : "your key."}
            </>
          )}
          {!is_free && " The upstream may bill the request."}
        </span>
      </div>
    </div>
  );
}
