import { el } from "./dom.ts";

export type Shortcut = [keys: string[], meaning: string, act: (key: string) => void];

/** Binds single keys, except while the user types. Gives their legend. */
export function bindKeys(shortcuts: Shortcut[]): HTMLElement {
  addEventListener("keydown", (event) => {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    const typing = target instanceof HTMLInputElement && target.type === "search";
    const shortcut = shortcuts.find(([keys]) => keys.includes(key));
    if (!shortcut || ctrlKey || metaKey || altKey || (typing && key !== "Escape")) return;
    event.preventDefault();
    shortcut[2](key);
  });
  const legend = shortcuts.map(([keys, meaning]) =>
    el("span", "", ...keys.map((key) => el("kbd", "", key.replace("Escape", "esc"))), meaning),
  );
  return el("p", "legend", ...legend);
}
