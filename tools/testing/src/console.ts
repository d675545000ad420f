// Drives the console's page in Chromium.
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { hasChromium, launchChromium } from "./browser.ts";

const PATIENT = { timeout: 20_000 };

export const PHONE: BrowserContextOptions = {
  viewport: { width: 375, height: 700 },
  hasTouch: true,
  isMobile: true,
};

export interface OpenOptions extends BrowserContextOptions {
  /** The fragment to open, such as `#/spend`. */
  hash?: string;
  /** A key to sign in with. */
  key?: string;
}

export interface OpenConsole {
  page: Page;
  /** Polls the texts of all that a selector matches, as in `await text(".row").toEqual([])`. */
  text(selector: string): ReturnType<typeof expect.poll<string[]>>;
  /** Waits until something that the selector matches has this text in it. */
  shows(selector: string, part: string): Promise<void>;
  /** Fails on any fault that axe-core finds in the page as it stands, in light or in dark. */
  expectAccessible(): Promise<void>;
}

let browser: Browser;

/** A `describe` in which `openConsole` works. Outside CI it is skipped if there is no Chromium. */
export function describeInBrowser(name: string, body: () => void): void {
  describe.skipIf(!hasChromium && !process.env.CI)(name, () => {
    beforeAll(async () => {
      browser = await launchChromium();
    });
    afterAll(() => browser?.close());
    body();
  });
}

/**
 * Opens the console of the server at `url`, until the test ends. The test fails if the page throws,
 * logs, breaches its policy or loads anything from elsewhere.
 */
export async function openConsole(
  url: string,
  { hash = "", key, ...options }: OpenOptions = {},
): Promise<OpenConsole> {
  const page = await browser.newPage({ viewport: { width: 1360, height: 860 }, ...options });
  page.setDefaultTimeout(PATIENT.timeout);
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (line) => {
    // Chromium itself logs each 401, 404 and lost connection, which the page expects.
    if (!line.text().startsWith("Failed to load resource")) faults.push(line.text());
  });
  page.on("request", (request) => {
    if (!request.url().startsWith(`${url}/`)) faults.push(`Loaded ${request.url()}`);
  });
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(`${url}/_zerolayer/${hash}`);
  if (key !== undefined) {
    await page.getByLabel("Key", { exact: true }).fill(key);
    await page.keyboard.press("Enter");
  }
  const text: OpenConsole["text"] = (selector) =>
    expect.poll(() => page.locator(selector).allInnerTexts(), PATIENT);
  return {
    page,
    text,
    shows: async (selector, part) => text(selector).toContainEqual(expect.stringContaining(part)),
    expectAccessible: () => expectAccessible(page),
  };
}

async function expectAccessible(page: Page): Promise<void> {
  const { default: axe } = await import("axe-core");
  await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const { violations } = await page.evaluate<import("axe-core").AxeResults>("axe.run()");
    const faults = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} (${colorScheme}) at ${node.target}: ${node.failureSummary}`),
    );
    expect(faults).toEqual([]);
  }
}
