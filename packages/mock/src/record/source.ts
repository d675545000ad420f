import { fileURLToPath } from "node:url";
import { ZerolayerError } from "@zerolayer/wire";
import type { Source } from "../api/serve.ts";

export interface RecordOptions {
  /** A base URL to pass requests on to. Each is written to a file, with its answer. */
  record?: string;
  /** The folder that `record` writes to. `recordings` by default. */
  recordTo?: string | URL;
  /** A folder of recordings to answer from, with no network. */
  replay?: string | URL;
}

const toPath = (folder: string | URL): string =>
  folder instanceof URL ? fileURLToPath(folder) : folder;

/** What answers in the simulator's place, if anything. `scripted` says that the simulator is wanted. */
export async function openSource(
  { record, recordTo, replay }: RecordOptions,
  scripted: boolean,
  scheme: string,
): Promise<Source | undefined> {
  if ([record !== undefined, replay !== undefined, scripted].filter(Boolean).length > 1) {
    const message =
      "Answers can come from only one of --record, --replay, and --script or --reply. Choose one.";
    throw new ZerolayerError("conflicting_options", message);
  }
  if (record !== undefined) {
    const { createRecorder } = await import("./record.ts");
    return createRecorder(record, toPath(recordTo ?? "recordings"), scheme);
  }
  if (recordTo !== undefined) {
    throw new ZerolayerError(
      "conflicting_options",
      "--record-to needs --record, the address to record from.",
    );
  }
  if (replay === undefined) return undefined;
  return (await import("./replay.ts")).createReplayer(toPath(replay), scheme);
}
