/** A server's words go to a terminal, which would obey their control characters. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}+/gu, " ");
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}
