import type { RunningServer } from "@zerolayer/wire/node";

/** Says that the server is ready, and drains it on SIGTERM or Ctrl-C. A second one ends it at once. */
export function serveUntilStopped(
  server: Pick<RunningServer, "url" | "close">,
  graceMs = 30_000,
): void {
  const stop = (): void => {
    process.off("SIGTERM", stop).off("SIGINT", stop);
    void server.close(graceMs);
  };
  process.on("SIGTERM", stop).on("SIGINT", stop);
  console.log(`listening on ${server.url}`);
}
