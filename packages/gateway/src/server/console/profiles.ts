import type { ConsoleSource } from "@zerolayer/console";
import {
  type Change,
  describeRange,
  diffProfiles,
  type Profile,
  render,
} from "@zerolayer/profiles";
import type {
  ParamProblem,
  ProfileChange,
  ProfileRollout,
  ProfileText,
} from "@zerolayer/schema/console";
import { ZerolayerError } from "@zerolayer/wire";
import { isObject, type JsonObject, parseJson, parseKeepingDigits } from "@zerolayer/wire/json";
import { badRequest } from "../../core/errors.ts";
import type { Settings } from "../../core/exchange.ts";
import { percentOf, type Rollout, rollbackOf } from "../../core/rollout.ts";

type Routes = "listProfileVersions" | "getProfileVersion" | "compareProfiles" | "renderProfile";

/** The routes of the Profiles page. They show every profile, whichever ones the key may use. */
export function profilesSource(settings: () => Settings): Pick<ConsoleSource, Routes> {
  const find = (id: string): Profile => {
    const { profiles } = settings();
    const profile = profiles.find(id);
    if (profile) return profile;
    throw new ZerolayerError("unknown_profile", profiles.whyUnknown(id), { status: 404 });
  };
  return {
    listProfileVersions() {
      const { profiles, rollouts, withdrawn } = settings();
      const data = profiles.latest().map(({ name, version: newest }) => {
        const rollout = rollouts.get(name);
        const versions = profiles.versions(name).map(({ id, version, description, builtIn }) => {
          return { version, description, built_in: builtIn, withdrawn: withdrawn.has(id) };
        });
        const served = versions.findLast((each) => !each.withdrawn);
        return {
          name,
          versions,
          current: rollout?.stable ?? served?.version ?? newest,
          rollout: rollout && describeRollout(rollout),
        };
      });
      return { data };
    },
    getProfileVersion(params) {
      const profile = find(params.id);
      return {
        id: profile.id,
        parent: profile.parent?.id,
        params: [...profile.params.values()].map(({ accepts: _, ...param }) => {
          return { ...param, range: describeRange(param.schema) };
        }),
        guards: profile.guards.map(({ name }) => name),
        tools: [...profile.tools],
        max_tokens: profile.defaults.max_tokens,
      };
    },
    compareProfiles({ before, after }) {
      const { changes, patch } = diffProfiles(find(before), find(after));
      // The patch opens with the paths of the two files on the gateway's machine.
      const lines = patch.replace(/^--- .*\n\+\+\+ .*\n/, "").split("\n");
      return { changes: changes.map(describeChange), lines: lines.slice(0, -1) };
    },
    renderProfile: ({ id, params }) => textOf(find(id), paramsIn(params)),
  };
}

function describeRollout(rollout: Rollout): ProfileRollout {
  const { stable, canary } = rollout;
  const rolled_back = rollbackOf(rollout) !== undefined;
  return { stable, canary, percent: percentOf(rollout), rolled_back };
}

function describeChange({ breaking, weakens, message }: Change): ProfileChange {
  return { kind: breaking ? "breaking" : weakens ? "weaker" : "safe", message };
}

function paramsIn(text: string): JsonObject {
  try {
    const params = parseKeepingDigits(text, parseJson);
    if (isObject(params)) return params;
  } catch {
    // The message below fits broken JSON too.
  }
  throw badRequest("invalid_param", 'params: Must be a JSON object, such as {"tone":"formal"}.');
}

/** `render` stops at the first fault, and a form shows each beside its field. */
function textOf(profile: Profile, given: JsonObject): ProfileText {
  const problems = [...profile.params.values()].flatMap((param): ParamProblem[] => {
    const { name, required, schema } = param;
    const isSet = Object.hasOwn(given, name);
    if (isSet ? param.accepts(given[name]) : !required) return [];
    const message = `${isSet ? "This must be" : "This is required:"} ${describeRange(schema)}.`;
    return [{ param: name, message }];
  });
  if (problems.length > 0) return { problems };
  try {
    return { text: render(profile, given, { granted: () => true }).text, problems };
  } catch (error) {
    if (!(error instanceof ZerolayerError)) throw error;
    return { problems: [{ message: error.message }] };
  }
}
