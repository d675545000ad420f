import type { ToolConfig } from "@zerolayer/schema/gateway";
import type { Key } from "@zerolayer/validate";
import { messageOf, ZerolayerError } from "@zerolayer/wire";
import type { Config, Env } from "../../config/config.ts";
import type { Log } from "../../core/log.ts";
import { Kinds, type Source } from "./kinds/kinds.ts";
import { Secrets } from "./secrets.ts";
import type { Tool, Tools } from "./tool.ts";

export interface Toolbox {
  tools: Tools;
  /** The most calls to the model in one request. */
  maxTurns: number;
  /** Ends the MCP servers, and closes connections. */
  close(): Promise<void>;
}

const NAME = /^[a-zA-Z0-9_-]{1,128}$/;
const NO_ARGUMENTS = { type: "object", properties: {} };
const STUB: Source = { invoke: async () => ({ texts: ["The tool was not run in this test."] }) };

/** Readies the config's tools. One that cannot work stops the start. */
export async function openToolbox(config: Config, env: Env, log: Log): Promise<Toolbox> {
  const secrets = new Secrets(config, env);
  const kinds = new Kinds(config, secrets, log);

  /** Gives any failure the line of the setting that caused it. */
  const at = async <Result>(location: Key[], task: () => Promise<Result>): Promise<Result> => {
    try {
      return await task();
    } catch (error) {
      if (error instanceof ZerolayerError) throw error;
      throw config.invalid(location, secrets.scrub(messageOf(error)));
    }
  };

  const open = async (name: string, settings: ToolConfig): Promise<Tool> => {
    if (!NAME.test(name)) throw new Error("A tool's name has up to 128 letters, digits, _ and -.");
    const source = config.stubbedTools?.has(name) ? STUB : await kinds.open(name, settings);
    const { description = source.description, input_schema = source.input_schema ?? NO_ARGUMENTS } =
      settings;
    const faultIn = await at(["tools", name, "input_schema"], async () => {
      const { compileSchema } = await import("./arguments.ts");
      // An HTTP endpoint may accept parameters that the config does not offer, so undeclared
      // arguments are refused.
      return compileSchema(input_schema, settings.http !== undefined);
    });
    return {
      definition: { name, description, input_schema },
      invoke: source.invoke,
      faultIn,
      timeoutSeconds: settings.timeout_seconds ?? 30,
      idempotent: settings.idempotent ?? false,
      summarize: settings.summarize ?? false,
      scrub: secrets.scrub,
    };
  };

  const tools = new Map<string, Tool>();
  try {
    for (const [name, settings] of Object.entries(config.tools ?? {})) {
      tools.set(name, await at(["tools", name], () => open(name, settings)));
    }
  } catch (error) {
    await kinds.close();
    throw error;
  }
  return { tools, maxTurns: config.max_turns ?? 8, close: () => kinds.close() };
}
