import { useLayoutEffect } from "preact/hooks";

/** Binds single keys while the component is mounted. While the user types, only Escape acts. */
export function useShortcuts(actions: Record<string, () => void>): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const { key, target, ctrlKey, metaKey, altKey } = event;
      const isTyping = target instanceof Element && target.matches("input, select, textarea");
      if (!actions[key] || ctrlKey || metaKey || altKey || (isTyping && key !== "Escape")) return;
      event.preventDefault();
      actions[key]();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}
