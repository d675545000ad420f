import type { VNode } from "preact";

/** One of the gateway's messages, with what it puts between backticks set as code. */
export function Sentence({ text }: { text: string }): VNode {
  const parts = text.split(/`([^`]+)`/);
  return (
    <span dir="auto">
      {parts.map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}
    </span>
  );
}
