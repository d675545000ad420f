/** A text of at most `length` UTF-16 units, and then `…` if it was cut. No character is split. */
export function clip(text: string, length = 120): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** A regular English noun in the form that goes with an amount. */
export function plural(amount: number, noun: string): string {
  return amount === 1 ? noun : `${noun}s`;
}

/** An amount with its noun, such as "1 token" or "2,048 tokens". */
export function counted(amount: number, noun: string): string {
  return `${amount.toLocaleString("en-US")} ${plural(amount, noun)}`;
}

/** Writes out the characters that would command a terminal, break a line or reorder what follows. */
export function visible(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
