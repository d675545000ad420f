import { readdirSync, readFileSync } from "node:fs";
import type { Script, Turn } from "@zerolayer/mock";
import type { SpecPlatformFeature } from "@zerolayer/schema/models";
import { parse } from "yaml";
import type { ClientSettings, Command, Upload } from "./protocol.ts";

export type Target = "mock" | "gateway";

/**
 * An answer that neither server would give, such as a proxy's. `$elsewhere` in it is the address of
 * another origin, which must get no request.
 */
export interface Canned {
  status?: number;
  headers?: Record<string, string>;
  /** Text as it is, or else JSON. */
  body?: unknown;
  /** Sent as a stream. */
  events?: { type: string }[];
  /** After the body, the connection is cut, or stays open and silent. */
  ending?: "cut" | "stall";
}

export interface Step extends Omit<Command, "client" | "upload"> {
  /** For a folder, `files` has its texts by their paths. A path with no `text` does not exist. */
  upload?: Omit<Upload, "path"> & { files?: Record<string, string> };
  /** A key of the minimal request to leave out. */
  without?: string;
  /** A pattern for the driver's outcome. Unless it names an error, there must be none. */
  expect: { error?: unknown };
}

export interface Scenario {
  name: string;
  /** Both by default. */
  via?: Target[];
  /** A feature that it uses. It does not run on a platform that lacks it. */
  needs?: SpecPlatformFeature;
  client?: Partial<ClientSettings>;
  /** Gives the gateway a key file, and the client a key with these settings and its secret. */
  key?: { require_signature?: boolean };
  /** Gives the gateway a database. */
  database?: boolean;
  /** Answers to the first requests, in place of the server's. */
  canned?: Canned[];
  /** The mock's answers, in order. */
  turns?: (Turn | string)[];
  settings?: Omit<Script, "version" | "rules">;
  steps: Step[];
  /** A pattern for the list of requests that the SDK sent. */
  sent?: unknown[];
  /** The least time between the first two requests. */
  waits_ms?: number;
}

const FOLDER = new URL("../scenarios/", import.meta.url);

/** The scenarios of each file, by its name. */
export function readScenarios(): [topic: string, scenarios: Scenario[]][] {
  return readdirSync(FOLDER).map((file) => [
    file.replace(".yaml", ""),
    parse(readFileSync(new URL(file, FOLDER), "utf8"), { merge: true }),
  ]);
}
