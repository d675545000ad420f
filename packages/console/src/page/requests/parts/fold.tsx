import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

interface FoldProps {
  class?: string;
  summary: ComponentChildren;
  /** The fold opens whenever this becomes another truthy value. The reader can still close it. */
  openFor?: unknown;
  /** It is called only while the fold is open. */
  children: () => ComponentChildren;
}

/** A disclosure that stays as the reader left it while its content changes. */
export function Fold({ class: name, summary, openFor, children }: FoldProps): VNode {
  const [choice, setChoice] = useState({ isOpen: false, madeUnder: undefined as unknown });
  if (openFor && openFor !== choice.madeUnder) setChoice({ isOpen: true, madeUnder: openFor });
  const isOpen = choice.isOpen || Boolean(openFor && openFor !== choice.madeUnder);
  return (
    <details
      class={name}
      open={isOpen}
      onToggle={({ currentTarget }) =>
        setChoice({ isOpen: currentTarget.open, madeUnder: openFor })
      }
    >
      <summary>{summary}</summary>
      {isOpen && children()}
    </details>
  );
}
