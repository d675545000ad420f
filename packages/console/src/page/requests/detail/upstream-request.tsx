import type { RequestDetail, SentRequest } from "@zerolayer/schema/console";
import type { VNode } from "preact";
import { useState } from "preact/hooks";

/**
 * The request that an upstream got, and a label for it. Where there were several attempts, the label
 * lets the reader choose. It starts at the last one that asked for a message.
 */
export function useUpstreamRequest({ attempts }: RequestDetail): {
  sent?: SentRequest;
  label: VNode;
} {
  const [chosenAt, setChosenAt] = useState<number>();
  const kept = [...attempts.entries()].filter(([, { sent }]) => sent);
  const usual = kept.findLast(([, { purpose }]) => purpose === "message") ?? kept.at(-1);
  const at = chosenAt ?? usual?.[0] ?? -1;
  const label = (
    <>
      The upstream got
      {kept.length > 1 && (
        <select
          aria-label="Attempt"
          value={at}
          onChange={({ currentTarget }) => setChosenAt(Number(currentTarget.value))}
        >
          {kept.map(([index, { upstream, purpose }]) => (
            <option key={index} value={index}>
              {purpose === "message" ? "attempt" : purpose} {index + 1} · {upstream}
            </option>
          ))}
        </select>
      )}
    </>
  );
  return { sent: attempts[at]?.sent, label };
}
