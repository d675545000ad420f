// Writes each exchange atomically to a file of its own. The name is the latest user text, a hash of
// the request and the number of the repeat, as in `when-is-high-tide-9b8f79460a97-1.json`.

import { accessSync, constants, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { RecordedRequest, RecordedResponse, Recording } from "@zerolayer/schema/mock";
import { messageOf, type ZerolayerError } from "@zerolayer/wire";
import { pathOf } from "@zerolayer/wire/http";
import { gistOf } from "@zerolayer/wire/prompt";
import writeFileAtomic from "write-file-atomic";
import { print } from "./json.ts";
import { fingerprintOf } from "./request.ts";
import { refusal } from "./upstream.ts";

/** Takes a request's place in the order of its repeats, and gives the way to write its answer. */
export type Writer = (request: RecordedRequest) => (response: RecordedResponse) => void;

const FILE_NAME = /^(.*-[\da-f]{12})-\d+\.json$/;

/** A request that is recorded again replaces all that an earlier run left of it. */
export function openWriter(folder: string): Writer {
  const repeats = new Map<string, number>();
  const earlier = new Map<string | undefined, string[]>();
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    for (const name of readdirSync(folder)) {
      const stem = FILE_NAME.exec(name)?.[1];
      if (stem) earlier.set(stem, [...(earlier.get(stem) ?? []), name]);
    }
  } catch (cause) {
    throw cannotWrite(folder, cause);
  }

  return (request) => {
    const stem = stemOf(request);
    const repeat = (repeats.get(stem) ?? 0) + 1;
    repeats.set(stem, repeat);
    return (response) => {
      const stale = earlier.get(stem) ?? [];
      // A run with a missing or expired key must not wipe out good recordings.
      if (response.status === 401 && stale.length > 0) return;
      const name = `${stem}-${repeat}.json`;
      const recording: Recording = { version: 1, repeat, request, response };
      try {
        // Synchronous, so that the file is there by the time that the answer ends.
        writeFileAtomic.sync(join(folder, name), `${print(recording)}\n`);
        for (const old of stale) if (old !== name) rmSync(join(folder, old), { force: true });
        earlier.delete(stem);
      } catch (cause) {
        const error = cannotWrite(folder, cause);
        // In the middle of a stream, the caller learns only of a cut.
        if (response.events) console.error(error.message);
        throw error;
      }
    };
  };
}

/** Depends on the request alone, so that recording again changes files and does not move them. */
function stemOf(request: RecordedRequest): string {
  const about = gistOf(request.json)?.slice(0, 200) ?? pathOf(request.url);
  const words = about
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .match(/[a-z\d]+/g) ?? ["request"];
  return `${words.join("-").slice(0, 40).replace(/-$/, "")}-${fingerprintOf(request).slice(0, 12)}`;
}

function cannotWrite(folder: string, cause: unknown): ZerolayerError {
  const message = `Cannot write recordings to ${folder} (${messageOf(cause)}). Choose a folder that can be written.`;
  return refusal("cannot_record", message, 507);
}
