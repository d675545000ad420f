export type { CompileReport, CompileRequest, Fidelity } from "./compile/report.ts";
export { createEmbedder, type Embedder } from "./embed/embedder.ts";
export type { Effect, ExplainRequest, Explanation } from "./explain/explain.ts";
export { formatExplanation } from "./explain/format.ts";
export type { Download } from "./hub.ts";
export { createLocalEngine, type LocalEngine, type LocalOptions } from "./local.ts";
export { showDownloads } from "./progress.ts";
