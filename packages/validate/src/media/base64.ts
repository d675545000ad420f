/** Whether text has only the standard alphabet, with any padding at its end. */
export function isBase64(data: string): boolean {
  const end = data.search(/[^A-Za-z0-9+/]/);
  if (end === -1) return data.length % 4 !== 1;
  return data.length % 4 === 0 && data.length - end <= 2 && /^=+$/.test(data.slice(end));
}

/** Undoes the usual mistakes: a `data:` prefix, line breaks, the URL alphabet and lost padding. */
export function mendBase64(data: string): string {
  const bare = data
    .replace(/^data:[^,]{0,200};base64,/, "")
    .replace(/\s+/g, "")
    .replaceAll("-", "+")
    .replaceAll("_", "/");
  return bare.length % 4 === 1 ? bare : bare.padEnd(Math.ceil(bare.length / 4) * 4, "=");
}

/** Decodes base64. It throws if the text is none. */
export function bytesOf(data: string): Uint8Array {
  const binary = atob(data);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
