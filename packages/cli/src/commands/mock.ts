import type { Command } from "@commander-js/extra-typings";
import { parseDay, parsePort } from "../flags.ts";
import { serveUntilStopped } from "../serving.ts";

export function addMock(program: Command): void {
  program
    .command("mock")
    .description("serve a mock of the Messages API")
    .option("--port <number>", "the port, or 0 for a free one", parsePort, 4010)
    .option("--host <address>", "the address to bind", "127.0.0.1")
    .option("--reply <text>", "answer every request with this text")
    .option("--as-of <date>", "the day that decides which models are retired", parseDay)
    .action(async (options) => {
      const { createMock } = await import("@zerolayer/mock");
      serveUntilStopped(await createMock(options));
    });
}
