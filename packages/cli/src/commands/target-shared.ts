import { type Command, InvalidArgumentError, Option } from "@commander-js/extra-typings";
import { parseDuration } from "../flags.ts";
import { paramsOption } from "./profiles-render.ts";
import { formatOption } from "./profiles-shared.ts";

export const keyOption = new Option("--key <key>", "the key to send").env("ZEROLAYER_API_KEY");
export const secretOption = new Option("--secret <text>", "the key's signing secret").env(
  "ZEROLAYER_SIGNING_SECRET",
);
export const caOption = new Option(
  "--ca <file>",
  "trust the certificates in this PEM file, in place of the usual ones",
);

/** A command that calls a deployment, with the flags that all such take. */
export function targetCommand(program: Command, name: string) {
  return program
    .command(name)
    .argument("<url>", "the gateway's base URL, as callers use it")
    .addOption(keyOption)
    .addOption(secretOption)
    .addOption(caOption)
    .option(
      "--model <name>",
      "the model to ask (default: claude-haiku-5-5, or the one in load's request)",
    )
    .option("--profile <name>", "the profile to name, as name or name@version")
    .addOption(paramsOption)
    .option("--timeout <time>", "how long one request may take (default: 60s)", parseWait)
    .option("-y, --yes", "spend tokens without asking")
    .addOption(formatOption);
}

export function parseWait(text: string): number {
  const ms = parseDuration(text);
  if (ms > 0 && ms <= parseDuration("1d")) return ms;
  throw new InvalidArgumentError("Write a time from 1s to 1d.");
}
