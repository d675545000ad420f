import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { tempDir } from "@zerolayer/testing";
import { listen } from "@zerolayer/wire/node";
import { onTestFinished } from "vitest";

/** For `skipIf`. In CI nothing is skipped, so a missing server fails. */
export const noRedis = !process.env.CI && Boolean(spawnSync("redis-server", ["--version"]).error);

/** A Redis server of the test's own, which can be stopped and started on the same port. */
export async function startRedis() {
  const probe = await listen(() => ({ status: 204, headers: {}, body: "" }));
  const { port } = new URL(probe.url);
  await probe.close();
  const cwd = tempDir();
  let child: ChildProcess;
  const redis = {
    url: `redis://127.0.0.1:${port}`,
    async start() {
      child = spawn("redis-server", ["--port", port, "--bind", "127.0.0.1", "--save", ""], { cwd });
      await new Promise((resolve, reject) => {
        child.stdout.on("data", (text) => /Ready to accept/.test(text) && resolve());
        child.on("error", reject).on("exit", () => reject(new Error("Redis did not start.")));
      });
    },
    async stop() {
      child.kill("SIGKILL");
      await once(child, "exit");
    },
  };
  onTestFinished(() => void child.kill("SIGKILL"));
  await redis.start();
  return redis;
}
