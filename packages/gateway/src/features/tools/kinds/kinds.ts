import { resolve } from "node:path";
import { inspect } from "node:util";
import type {
  HttpToolConfig,
  McpToolSource,
  ModuleToolConfig,
  ToolConfig,
} from "@zerolayer/schema/gateway";
import { messageOf, nearest } from "@zerolayer/wire";
import type { Agent } from "undici";
import type { Config } from "../../../config/config.ts";
import type { Log } from "../../../core/log.ts";
import type { Secrets } from "../secrets.ts";
import type { Definition, Invoke } from "../tool.ts";
import type { McpServer } from "./mcp/server.ts";

/** How to call a tool, with the description and schema that its server gives, if any. */
export type Source = Partial<Definition> & { invoke: Invoke };

/** Opens tools of each kind, and owns what they share. A kind's libraries load with its first tool. */
export class Kinds {
  readonly #config: Config;
  readonly #secrets: Secrets;
  readonly #log: Log;
  readonly #servers = new Map<string, McpServer>();
  #agent: Agent | undefined;

  constructor(config: Config, secrets: Secrets, log: Log) {
    this.#config = config;
    this.#secrets = secrets;
    this.#log = log;
  }

  async open(name: string, tool: ToolConfig): Promise<Source> {
    const { http, mcp, module } = tool;
    if (http && !mcp && !module) return this.#http(name, http);
    if (mcp && !http && !module) return this.#mcp(name, mcp, tool);
    if (module && !http && !mcp) return this.#module(name, module);
    throw new Error("Give exactly one of `http`, `mcp` and `module`.");
  }

  async close(): Promise<void> {
    const servers = [...this.#servers.values()];
    await Promise.all([this.#agent?.destroy(), ...servers.map((server) => server.close())]);
  }

  async #http(name: string, { url, method = "POST", ...given }: HttpToolConfig): Promise<Source> {
    const { createAgent, httpTool } = await import("./http.ts");
    const headers = this.#secrets.resolve(given.headers, ["tools", name, "http", "headers"]);
    const query = this.#secrets.resolve(given.query, ["tools", name, "http", "query"]);
    this.#agent ??= createAgent();
    return { invoke: httpTool({ url, method, headers, query }, this.#agent) };
  }

  async #module(tool: string, module: ModuleToolConfig): Promise<Source> {
    const { moduleTool } = await import("./module.ts");
    const settings = this.#secrets.resolve(module.settings, ["tools", tool, "module", "settings"]);
    const path = resolve(this.#config.folder, module.path);
    const onFault = (error: unknown): void => {
      const { scrub } = this.#secrets;
      const isError = error instanceof Error;
      const message = scrub(isError ? messageOf(error) : inspect(error));
      const stack = isError ? scrub(String(error.stack)) : undefined;
      this.#log({ level: "error", event: "tool_fault", tool, message, stack });
    };
    const name = module.export ?? "default";
    return { invoke: await moduleTool({ path, name, settings, onFault }) };
  }

  async #mcp(name: string, source: McpToolSource, config: ToolConfig): Promise<Source> {
    const { mcpTool } = await import("./mcp/tool.ts");
    const server = this.#servers.get(source.server) ?? (await this.#server(source.server));
    this.#servers.set(source.server, server);
    // A tool that the config describes in full does not need its server until the first call.
    const isDescribed = config.description !== undefined && config.input_schema !== undefined;
    return mcpTool(server, source.tool ?? name, isDescribed);
  }

  async #server(name: string): Promise<McpServer> {
    const { mcp_servers: all = {}, folder } = this.#config;
    const given = Object.hasOwn(all, name) ? all[name] : undefined;
    if (!given) {
      const near = nearest(name, Object.keys(all));
      const cure = near ? `Did you mean \`${near}\`?` : "Declare it there.";
      throw new Error(`\`mcp_servers\` has no \`${name}\`. ${cure}`);
    }
    const location = ["mcp_servers", name];
    const { command, args, url } = given;
    if (command ? url || given.headers : !url || args || given.env) {
      const message =
        "Give either a `command` with its `args` and `env`, or a `url` with its `headers`.";
      throw this.#config.invalid(location, message);
    }
    if (given.shared && (given.idle_seconds || given.max_connections)) {
      const message =
        "A shared server has one connection, which stays open. Remove `idle_seconds` and `max_connections`.";
      throw this.#config.invalid([...location, "shared"], message);
    }
    const env = this.#secrets.resolve(given.env, [...location, "env"]);
    const headers = this.#secrets.resolve(given.headers, [...location, "headers"]);
    const { McpServer } = await import("./mcp/server.ts");
    return new McpServer(
      command ? { command, args, env, cwd: folder } : { url: new URL(url as string), headers },
      given,
    );
  }
}
