import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import type { MessageRequest } from "@zerolayer/schema/context";
import { messageRequestCodec as codec } from "@zerolayer/wire/codecs/context";
import { WORKLOADS, workloadFile } from "../support/paths.ts";
import { type Cell, report } from "../support/report.ts";
import { medians, perCall } from "../support/timing.ts";

interface Form {
  encode(request: MessageRequest): Uint8Array;
  decode(bytes: Uint8Array): unknown;
}

const json: Form = {
  encode: (request) => Buffer.from(JSON.stringify(request)),
  decode: (bytes) => JSON.parse(new TextDecoder().decode(bytes)),
};

const gzipped = (form: Form): Form => ({
  encode: (request) => gzipSync(form.encode(request)),
  decode: (bytes) => form.decode(gunzipSync(bytes)),
});

const FORMS: Record<string, Form> = {
  JSON: json,
  Envelope: codec,
  "JSON, gzipped": gzipped(json),
  "Envelope, gzipped": gzipped(codec),
};

export async function envelope(): Promise<void> {
  const folder = process.env.ZEROLAYER_RECORDINGS;
  const requests: object[] = folder
    ? readFileSync(join(folder, "messages.jsonl"), "utf8")
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).request)
    : WORKLOADS.map((name) => JSON.parse(readFileSync(workloadFile(name), "utf8")));

  const plainSizes = requests.map((request) => json.encode(request as MessageRequest).length);
  const sum = (sizes: number[]): number => sizes.reduce((total, size) => total + size, 0);
  const rows: Cell[][] = [];
  for (const [name, form] of Object.entries(FORMS)) {
    // An envelope must carry these, and plain JSON need not.
    const stamp = name.startsWith("Envelope")
      ? { issued_at: 1_798_900_000, nonce: crypto.randomUUID().slice(0, 20) }
      : {};
    const values = requests.map((request) => ({ ...request, ...stamp }) as MessageRequest);
    const bodies = values.map((value) => form.encode(value));
    const sizes = bodies.map((body) => body.length);
    const [encode, decode] = await medians(7, [
      perCall(() => values.map((value) => form.encode(value))),
      perCall(() => bodies.map((body) => form.decode(body))),
    ]);
    const shares = sizes
      .map((size, index) => size / (plainSizes[index] ?? size))
      .sort((a, b) => a - b);
    const saved = (share = 1): string => `${Math.round(100 * (1 - share))}%`;
    rows.push([
      name,
      sum(sizes),
      saved(sum(sizes) / sum(plainSizes)),
      saved(shares[shares.length >> 1]),
      encode / values.length,
      decode / values.length,
    ]);
  }
  const source = folder ? "recorded requests" : "workloads (ZEROLAYER_RECORDINGS is not set)";
  report(
    `Envelope: ${requests.length} ${source}`,
    ["", "Bytes", "Saved in all", "Saved at the median", "Encode µs", "Decode µs"],
    rows,
  );
}
