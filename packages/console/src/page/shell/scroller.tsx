import type { ComponentChildren, VNode } from "preact";

/** Lets a table that is too wide scroll sideways, with the keyboard too. */
export function Scroller({
  label,
  children,
}: {
  label: string;
  children: ComponentChildren;
}): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: The arrow keys scroll only what has the focus.
    <section class="scroller" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
