import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { type FileRecord, readRecords } from "@zerolayer/validate/files";
import { visible, ZerolayerError } from "@zerolayer/wire";
import {
  type CacheAdvice,
  CacheAnalysis,
  type CacheReport,
  readSentRequest,
  type SentRequest,
} from "@zerolayer/wire/cache";
import { fieldsOf, listOf } from "@zerolayer/wire/json";

export interface Row extends CacheReport {
  file: string;
  line: number;
}

export interface Result {
  rows: Row[];
  advice: CacheAdvice;
}

interface Found {
  file: string;
  line: number;
  sent: SentRequest;
  /** Of a recording: its place among the recordings of the same request. */
  repeat: number | undefined;
}

/** Analyses all the files as one sequence. Input that cannot be read ends it, since a gap would mislead. */
export async function analyseFiles(paths: string[], model: string | undefined): Promise<Result> {
  const analysis = new CacheAnalysis();
  const rows: Row[] = [];
  for (const path of paths) {
    const isFolder = path !== "-" && statSync(path, { throwIfNoEntry: false })?.isDirectory();
    for await (const { file, line, sent } of isFolder ? readFolder(path) : readFile(path)) {
      try {
        rows.push({ file, line, ...analysis.add({ ...sent, model: sent.model ?? model }) });
      } catch (error) {
        if (!(error instanceof ZerolayerError)) throw error;
        const lacksModel =
          Array.isArray(sent.body?.messages) && !(sent.body.model ?? sent.model ?? model);
        const cure = lacksModel ? "Give it as --model." : "`zerolayer check` names the fault.";
        const message = `${visible(file)}:${line}: ${error.message} ${cure}`;
        throw new ZerolayerError("invalid_cache_input", message, { cause: error });
      }
    }
  }
  if (rows.length > 0) return { rows, advice: analysis.advice };
  const message = `There is no request for a message in ${visible(paths.join(", "))}.`;
  throw new ZerolayerError("invalid_cache_input", message);
}

async function* readFile(file: string): AsyncGenerator<Found> {
  for await (const record of readRecords(file, process)) {
    const fields = fieldsOf(record.kind === "value" && record.value);
    const isRecording = "version" in fields && "request" in fields;
    const repeat = isRecording ? Number(fields.repeat ?? 1) : undefined;
    for (const sent of requestsIn(record)) yield { file, line: record.line, sent, repeat };
  }
}

function requestsIn(record: FileRecord): SentRequest[] {
  if (record.kind === "messages") return [{ body: { messages: record.messages } }];
  if (record.kind === "answer") return [{ body: undefined, usage: fieldsOf(record.answer.usage) }];
  // The mock's control API gives its journal as a page.
  const { data } = fieldsOf(record.value);
  return (Array.isArray(data) ? data : [record.value]).flatMap(
    (each) => readSentRequest(each) ?? [],
  );
}

/** Files are read in the order of their names. Recordings keep no order, so the shorter conversation goes first. */
async function* readFolder(folder: string): AsyncGenerator<Found> {
  const names = readdirSync(folder).filter((name) => /^[^.].*\.(json|jsonl|ndjson)$/i.test(name));
  const recordings: Found[] = [];
  for (const name of names.sort(new Intl.Collator("en", { numeric: true }).compare)) {
    for await (const found of readFile(join(folder, name))) {
      if (found.repeat === undefined) yield found;
      else recordings.push(found);
    }
  }
  const lengthOf = ({ sent }: Found): number => listOf(sent.body?.messages).length;
  const readOf = ({ sent }: Found): number => Number(sent.usage?.cache_read_input_tokens ?? 0);
  yield* recordings.sort(
    (a, b) =>
      lengthOf(a) - lengthOf(b) || readOf(a) - readOf(b) || Number(a.repeat) - Number(b.repeat),
  );
}
