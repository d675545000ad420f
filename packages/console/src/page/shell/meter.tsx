import type { VNode } from "preact";

interface MeterProps {
  /** From 0 to 1. */
  share: number;
  /** A further share, drawn paler after the first. */
  pending?: number;
  tone: "ok" | "accent" | "warning" | "error";
}

/** A bar that repeats a figure which stands beside it as text, so screen readers pass over it. */
export function Meter({ share, pending = 0, tone }: MeterProps): VNode {
  return (
    <span class={`meter ${tone}`} aria-hidden="true">
      <span style={{ width: `${share * 100}%` }} />
      <span style={{ width: `${pending * 100}%` }} />
    </span>
  );
}
