import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { starterProfile } from "@zerolayer/profiles";
import { CONFIG_FILE, configFileIn, KEY_FILE } from "./config.ts";

const STARTER_CONFIG = `## The gateway's config. Paths are relative to this file. SIGHUP reloads most of it.
## To use a setting below, remove the "# " before it.
version: 1

upstream:
  ## "mock", or a base URL such as https://api.anthropic.com.
  url: mock
  ## The variable with the upstream's key, if the gateway is to hold it. This needs a key file.
  # api_key_env: ANTHROPIC_API_KEY
  ## How long to wait for an answer to start, and how long it may then stay silent.
  # timeout_seconds: 600
  # idle_timeout_seconds: 300

## The folder of your profiles and their lock.
profiles: profiles

## A request that names no version gets the newest, unless a rollout says otherwise.
# rollouts:
#   ${starterProfile.name}: { stable: "1", canary: "2", percent: 10, rollback_on: [errors] }

## Once "zerolayer keys create" has made this file, every caller needs a key from it. Until then,
## callers bring the upstream's key, and the gateway binds only a loopback address. Set it to use
## another file, or to make a missing one an error.
# keys: ${KEY_FILE}

## The variables with the secrets that signing secrets derive from. The first signs; all verify.
# master_secret_envs: [ZEROLAYER_MASTER_SECRET]

# limits:
#   key: { requests_per_minute: 600, tokens_per_minute: 1000000 }
#   account: { tokens_per_minute: 4000000, dollars_per_month: 500 }

## The ledger of who used what, which "zerolayer usage" reads. For several machines, name PostgreSQL:
## { url: "postgres://USER@HOST/NAME", password_env: DATABASE_PASSWORD }
database: { url: "sqlite:zerolayer.db" }
## Where the gateway may write, if not beside this file.
# data_folder: data

## Redis or Valkey, so that several gateways share their limits and nonces.
# store: { url: "redis://127.0.0.1:6379" }

## Compares a share of requests with their profiles, for /metrics. It needs the local engine.
# mismatch: { sample: 0.1 }

# host: 127.0.0.1
# port: 4000
# workers: 4
# tls: { cert: cert.pem, key: key.pem }
# drain_seconds: 30
`;

const IGNORED = `# The ledger, which has the ids of end users.
zerolayer.db*
zerolayer.journal/
`;

/** Writes a commented config, a first profile and a `.gitignore`. A file that exists is kept as it is. */
export async function initFolder(folder: string): Promise<{ file: string; written: boolean }[]> {
  const { default: writeFileAtomic } = await import("write-file-atomic");
  const files = {
    [configFileIn(folder) ?? join(folder, CONFIG_FILE)]: STARTER_CONFIG,
    [join(folder, "profiles", starterProfile.file)]: starterProfile.text,
    [join(folder, ".gitignore")]: IGNORED,
  };
  const results = [];
  for (const [file, text] of Object.entries(files)) {
    const written = !existsSync(file);
    await mkdir(dirname(file), { recursive: true });
    if (written) await writeFileAtomic(file, text);
    results.push({ file, written });
  }
  return results;
}
