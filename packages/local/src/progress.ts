import type { Download } from "./hub.ts";

/** Smaller files download too quickly to need a progress line. */
const MIN_BYTES = 5e6;

/** Makes an `onDownload` that rewrites one line in a terminal, and elsewhere prints every tenth. */
export function showDownloads(out: NodeJS.WriteStream): (download: Download) => void {
  const step = out.isTTY ? 1 : 10;
  let shown = "";
  return ({ model, file, loaded, total }) => {
    if (total < MIN_BYTES) return;
    const percent = Math.floor((100 * loaded) / total / step) * step;
    const line = `Downloading ${model}/${file}: ${percent}% of ${Math.round(total / 1e6)} MB`;
    if (line !== shown) out.write(out.isTTY && percent < 100 ? `${line}\r` : `${line}\n`);
    shown = line;
  };
}
