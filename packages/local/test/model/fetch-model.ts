import { ModelFiles } from "../../src/files.ts";
import { MODEL } from "./support.ts";

/** Runs before any test, so that files which run side by side do not each download the weights. */
export async function setup(): Promise<void> {
  const files = new ModelFiles(MODEL);
  for (const file of ["config.json", "model.safetensors"]) await files.path(file);
}
