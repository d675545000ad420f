import { pathToFileURL } from "node:url";
import { messageOf, stringifyExact } from "@zerolayer/wire";
import { exactly } from "../../json/exact.ts";
import { describeBytes } from "../results/media.ts";
import type { Invoke } from "../tool.ts";

/** A function that returns text, JSON or bytes, and throws to fail. */
export async function moduleTool(
  path: string,
  name: string,
  settings: Record<string, string>,
): Promise<Invoke> {
  const exports = await import(pathToFileURL(path).href).catch((error) => {
    throw new Error(`The module does not load: ${messageOf(error)}`);
  });
  const run: unknown = exports[name];
  if (typeof run !== "function") throw new Error(`${path} exports no function as \`${name}\`.`);

  return async (input, context) => {
    // It gets a copy, since what the model wrote must go back to the upstream unchanged.
    const result: unknown = await run(exactly(input), { ...context, settings });
    if (result instanceof Uint8Array) return { texts: [describeBytes(result)] };
    return { texts: [typeof result === "string" ? result : (stringifyExact(result) ?? "")] };
  };
}
