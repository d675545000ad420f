import type { Command } from "@commander-js/extra-typings";
import { addCache } from "./cache.ts";
import { addCheck } from "./check.ts";
import { addDoctor } from "./doctor.ts";
import { addEnvelope } from "./envelope.ts";
import { addEval } from "./eval.ts";
import { addExplain } from "./explain.ts";
import { addFix } from "./fix.ts";
import { addInit } from "./init.ts";
import { addKeys } from "./keys.ts";
import { addLoad } from "./load.ts";
import { addMigrate } from "./migrate.ts";
import { addMock } from "./mock.ts";
import { addProfiles } from "./profiles.ts";
import { addRollout } from "./rollout.ts";
import { addServe } from "./serve.ts";
import { addAudit, addUsage } from "./usage.ts";

/** Each imports its package only when it runs, so that every command starts quickly. */
export const commands: ((program: Command) => void)[] = [
  addCheck,
  addFix,
  addExplain,
  addCache,
  addMock,
  addServe,
  addInit,
  addProfiles,
  addKeys,
  addUsage,
  addAudit,
  addRollout,
  addEnvelope,
  addMigrate,
  addDoctor,
  addLoad,
  addEval,
];
