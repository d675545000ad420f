import { isUtf8 } from "node:buffer";
import type { RecordedRequest } from "@zerolayer/schema/mock";
import type { Scrub } from "@zerolayer/wire/credentials";
import { stringifyExact } from "@zerolayer/wire/json";
import { minify, tryParse } from "./json.ts";

export type Body = Pick<RecordedRequest, "json" | "text" | "base64">;

export interface BodyText {
  text: string;
  /** Each character stands for a byte. */
  binary: boolean;
}

/** Any bytes as text in which a secret can be found. No escape in JSON hides one. */
export function readBytes(bytes: Uint8Array): BodyText {
  if (!isUtf8(bytes)) return { text: Buffer.from(bytes).toString("latin1"), binary: true };
  const text = new TextDecoder().decode(bytes);
  return { text: tryParse(text) === undefined ? text : minify(text), binary: false };
}

/** A body in the most readable form that `parse` allows. */
export function toBody(
  { text, binary }: BodyText,
  scrub: Scrub,
  parse: (text: string) => unknown,
): Body {
  const clean = scrub(text);
  if (binary) return { base64: Buffer.from(clean, "latin1").toString("base64") };
  const json = parse(clean);
  if (json !== undefined) return { json };
  return clean ? { text: clean } : {};
}

export function fromBody({ json, text = "", base64 }: Body): string | Uint8Array {
  if (json !== undefined) return stringifyExact(json);
  return base64 === undefined ? text : Buffer.from(base64, "base64");
}
