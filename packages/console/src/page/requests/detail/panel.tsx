import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A reader who is this near the end counts as being there. */
const END_MARGIN = 24;

interface PanelProps {
  name: string;
  isShown: boolean;
  /** Whether text is being added at its end. */
  isGrowing: boolean;
  children: ComponentChildren;
}

/**
 * A tab's panel, which follows growing text. It stops when the reader scrolls up or presses
 * anything, so that nothing moves under the pointer, and goes on when they scroll to the end.
 */
export function Panel({ name, isShown, isGrowing, children }: PanelProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  const state = useRef({ isFollowing: true, wasGrowing: false, top: 0 }).current;
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    // The reader may have scrolled up, with the event for it still to come.
    const isAtEnd = element.scrollHeight - element.scrollTop - element.clientHeight < END_MARGIN;
    if (isShown && element.scrollTop < state.top && !isAtEnd) state.isFollowing = false;
    // The last piece comes together with the news that the answer has ended.
    if (isShown && state.isFollowing && (isGrowing || state.wasGrowing)) {
      element.scrollTop = element.scrollHeight;
      state.top = element.scrollTop;
    }
    state.wasGrowing = isGrowing;
  });
  // The pane gets the focus while its request loads, and the arrow keys should then scroll this.
  useLayoutEffect(() => {
    const pane = box.current?.parentElement;
    const takeFocus = (): void => box.current?.focus({ preventScroll: true });
    if (!isShown || !pane) return;
    if (document.activeElement === pane || document.activeElement?.matches(".panel")) takeFocus();
    pane.addEventListener("focus", takeFocus);
    return () => pane.removeEventListener("focus", takeFocus);
  }, [isShown]);
  function onScroll(): void {
    const { scrollTop, scrollHeight, clientHeight } = box.current as HTMLElement;
    if (scrollTop === state.top) return;
    state.top = scrollTop;
    state.isFollowing = scrollHeight - scrollTop - clientHeight < END_MARGIN;
  }
  return (
    <div
      ref={box}
      class="panel"
      role="tabpanel"
      aria-label={name}
      hidden={!isShown}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls what has the focus
      tabIndex={0}
      onScroll={onScroll}
      onPointerDown={() => {
        state.isFollowing = false;
      }}
    >
      {children}
    </div>
  );
}
