import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { freePort, tempDir } from "@zerolayer/testing";
import { onTestFinished } from "vitest";

/** For `skipIf`. In CI nothing is skipped, so a missing server fails. */
export const noNginx = !process.env.CI && Boolean(spawnSync("nginx", ["-v"]).error);

/** An nginx of the test's own, which ends TLS on loopback. `directives` go in its `server` block. */
export async function startNginx(directives, name = "IP:127.0.0.1") {
  const port = await freePort();
  const temps = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  const cwd = tempDir({
    "nginx.conf": `daemon off; master_process off; pid nginx.pid; error_log stderr notice; events {}
      http {
        access_log off;
        ${temps.map((each) => `${each}_temp_path ${each};`).join(" ")}
        server {
          listen 127.0.0.1:${port} ssl;
          ssl_certificate cert.pem;
          ssl_certificate_key key.pem;
          ${directives}
        }
      }`,
  });
  const certify = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=test -addext subjectAltName=${name} -keyout key.pem -out cert.pem`;
  execFileSync("openssl", certify.split(" "), { cwd, stdio: "ignore" });

  const child = spawn("nginx", ["-p", cwd, "-c", "nginx.conf", "-e", "stderr"]);
  const exited = once(child, "exit");
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await exited;
  });
  let log = "";
  await new Promise((resolve, reject) => {
    // It says this once its socket is listening.
    child.stderr.on("data", (text) => {
      log += text;
      if (log.includes("getrlimit")) resolve();
    });
    exited.then(() => reject(new Error(`nginx did not start: ${log}`)), reject);
  });
  return { url: `https://127.0.0.1:${port}`, ca: join(cwd, "cert.pem") };
}
