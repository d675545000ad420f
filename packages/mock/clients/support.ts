import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { tempDir } from "@zerolayer/testing";

/** Turns off each client's telemetry, update checks and credential discovery. */
const QUIET = {
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  DISABLE_AUTOUPDATER: "1",
  DISABLE_ERROR_REPORTING: "1",
  DISABLE_TELEMETRY: "1",
  DO_NOT_TRACK: "1",
  LANGSMITH_TRACING: "false",
  OTEL_SDK_DISABLED: "true",
  AWS_EC2_METADATA_DISABLED: "true",
};

/**
 * Makes a function that runs programs in an empty home folder, with a dummy key for `url` and
 * nothing of the developer's environment. It gives a program's output, and rejects if that fails.
 */
export function isolated(url: string, files: Record<string, string> = {}, key = "dummy-key") {
  const home = tempDir(files);
  const env = {
    ...QUIET,
    HOME: home,
    PATH: "/usr/bin:/bin",
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: key,
  };
  async function run(program: string, ...args: string[]): Promise<string> {
    const running = promisify(execFile)(program, args, { cwd: home, env, timeout: 100_000 });
    running.child.stdin?.end();
    const { stdout } = await running.catch((error) => {
      throw new Error(`${error.message}\n${error.stdout}`);
    });
    return stdout;
  }
  return { home, run };
}
