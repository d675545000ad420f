import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { counted, ZerolayerError } from "@zerolayer/wire";
import { isLoopback } from "./target.ts";

/** The most that a run asks of a model. */
export interface Spend {
  requests: number;
  /** An estimate, as a count would need a connection. */
  inputTokens: number;
  outputTokens: number;
  /** A sentence on what those tokens cost. */
  price?: string;
}

export interface Asking {
  /** Consent was given beforehand. */
  yes?: boolean;
  input?: Readable & { isTTY?: boolean };
  output?: Writable & { isTTY?: boolean };
}

/** Says what a run may spend anywhere but on loopback, and throws unless the user agrees. */
export async function askToSpend(url: URL, spend: Spend, asking: Asking = {}): Promise<void> {
  if (!isLoopback(url)) await confirmSpend(url.host, spend, asking);
}

/** Says what a run may spend at `server`, and throws unless the user agrees. */
export async function confirmSpend(
  server: string,
  spend: Spend,
  asking: Asking = {},
): Promise<void> {
  const { yes, input = process.stdin, output = process.stderr } = asking;
  output.write(
    `This asks ${server} for up to ${counted(spend.requests, "message")}: at most ${counted(spend.outputTokens, "output token")}, and an estimated ${counted(spend.inputTokens, "input token")}.\n` +
      (spend.price ? `${spend.price}\n` : "") +
      "What only the server knows comes on top: a profile's text, and the turns of its tools.\n",
  );
  if (yes) return;
  if (!input.isTTY || !output.isTTY) throw refused("There is no terminal to ask on. Pass --yes.");

  const lines = createInterface({ input, output });
  // Ctrl-C and Ctrl-D close the interface with no answer, which is a no.
  const answer = await new Promise<string>((resolve) => {
    lines.once("close", () => resolve("")).question("Go on? [y/N] ", resolve);
  });
  lines.close();
  if (!/^y(es)?$/i.test(answer.trim())) throw refused("The answer was not yes.");
}

function refused(reason: string): ZerolayerError {
  return new ZerolayerError("no_consent", `Nothing was sent. ${reason}`);
}
