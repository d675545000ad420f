import { createRequire } from "node:module";
import { ZerolayerError } from "@zerolayer/wire";
import type * as Onnx from "onnxruntime-common";

// ONNX Runtime takes about 300 MB, so it is installed apart from the workspace, in `runtime/`. Its
// types are a small package of their own, which lets all code here be checked without it.
const RUNTIME = "./node_modules/onnxruntime-node";
const require = createRequire(new URL("../../runtime/", import.meta.url));

/** Throws an error that says how to install the runtime, if it is absent. Loads nothing. */
export function assertRuntime(): void {
  try {
    require.resolve(RUNTIME);
  } catch (cause) {
    const message =
      "The local engine is not installed. Run `npm run setup:local` in a clone of zerolayer.";
    throw new ZerolayerError("local_not_installed", message, { cause });
  }
}

export function loadRuntime(): typeof Onnx {
  return require(RUNTIME);
}
