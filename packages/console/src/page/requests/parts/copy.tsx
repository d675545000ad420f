import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

const CONFIRMATION_MS = 1500;

async function copy(text: string): Promise<void> {
  if (isSecureContext) return navigator.clipboard.writeText(text);
  // A page served over plain HTTP from another machine has no `navigator.clipboard`.
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  if (!isCopied) throw new Error("The browser refused to copy.");
}

/** `text` is called on the click, since it may be large. */
export function CopyButton({ label, text }: { label: string; text(): string }): VNode {
  const [result, setResult] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setResult(""), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [result]);
  const onClick = (): Promise<void> =>
    copy(text()).then(
      () => setResult("Copied"),
      () => setResult("Not allowed"),
    );
  return (
    <button type="button" class="button copy" onClick={onClick}>
      <span class={result && "covered"}>{label}</span>
      <span role="status">{result}</span>
    </button>
  );
}
