import { pathToFileURL } from "node:url";
import { messageOf } from "@zerolayer/wire";
import { stringifyExact } from "@zerolayer/wire/json";
import { exactly } from "../../../core/exact.ts";
import { describeBytes } from "../results/media.ts";
import type { Invoke } from "../tool.ts";
import { containFaults } from "./module-faults.ts";

interface Module {
  path: string;
  /** The name of the function that it exports. */
  name: string;
  settings: Record<string, string>;
  /** Gets each rejection or exception that the module leaves unhandled. */
  onFault(error: unknown): void;
}

/** Loads a function that returns text, JSON or bytes, and throws to fail. */
export async function moduleTool({ path, name, settings, onFault }: Module): Promise<Invoke> {
  const url = pathToFileURL(path).href;
  const contained = containFaults(url, onFault);
  const exports = await contained(() => import(url)).catch((error) => {
    throw new Error(`The module does not load: ${messageOf(error)}`);
  });
  const run: unknown = exports[name];
  if (typeof run !== "function") throw new Error(`${path} exports no function as \`${name}\`.`);

  return async (input, { signal, account, trace }) => {
    // Abort listeners run in the context of whoever aborts, so the tool gets a signal of its own.
    const own = new AbortController();
    signal.addEventListener("abort", () => contained(() => own.abort(signal.reason)));
    // It gets a copy, since what the model wrote must go back to the upstream unchanged.
    const copy = exactly(input);
    const result: unknown = await contained(async () =>
      run(copy, { signal: own.signal, account, settings, trace }),
    );
    if (result instanceof Uint8Array) return { texts: [describeBytes(result)] };
    return { texts: [typeof result === "string" ? result : (stringifyExact(result) ?? "")] };
  };
}
