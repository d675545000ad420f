import { shell, tempDir } from "@zerolayer/testing";

export { ask, follow, HEADERS, start as startMock, TIDE } from "../../../mock/test/support.ts";

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** Presses a copy button, and returns what it copied. */
export async function copied(page, name) {
  await page.getByRole("button", { name }).click();
  await page.getByText("Copied").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Runs a command as `sh` would if it were pasted, and returns what it printed. */
export const pasted = (command, key = "") =>
  shell(
    `export NO_PROXY=127.0.0.1 ANTHROPIC_API_KEY='${key}'\n. ./pasted.sh`,
    tempDir({ "pasted.sh": command }),
  );

export const focusedPath = (page) => page.evaluate(() => document.activeElement.dataset.path);

/** The panel of the tab that is shown. */
export const PANEL = ".panel:not([hidden])";
