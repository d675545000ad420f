import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Browser } from "playwright-core";

const executablePath = process.env.PATH?.split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find((path) => existsSync(path));

export const hasChromium: boolean = executablePath !== undefined;

/** Starts the `chromium` on the PATH, headless. */
export async function launchChromium(): Promise<Browser> {
  if (!executablePath) throw new Error("Install Chromium, so that `chromium` is on the PATH.");
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath });
}
