import type { CallerUpstream } from "@zerolayer/schema/context";
import { ZerolayerError } from "@zerolayer/wire";
import { wordsOf } from "../errors.ts";
import { type Probe, plainly } from "./counts.ts";
import { findingOf } from "./cures.ts";
import { type Finding, pass, undecided } from "./finding.ts";

/** Failover hides a broken upstream from a plain request, so each is sent a count of its own. */
export async function checkEachUpstream(
  probe: Probe,
  upstreams: readonly CallerUpstream[],
): Promise<Record<`upstream:${string}`, Finding>> {
  if (upstreams.length < 2) return {};
  const checks = upstreams.map(async (upstream) => [
    `upstream:${upstream.name}`,
    await checkOne(probe, upstream).catch(findingOf),
  ]);
  return Object.fromEntries(await Promise.all(checks));
}

/** An upstream that lacks the model is tried with one that its config lists. */
async function checkOne(probe: Probe, { name, models = [] }: CallerUpstream): Promise<Finding> {
  const client = probe.target.client({ envelope: plainly(probe) });
  const headers = { "x-check-upstream": name };
  let refusal = "";
  for (const model of [probe.request.model, ...models.filter((each) => !each.includes("*"))]) {
    try {
      await client.messages.countTokens({ ...probe.request, model }, { headers });
      return pass(`It takes its key, and counts tokens for ${model}.`);
    } catch (error) {
      if (!(error instanceof ZerolayerError)) throw error;
      if (error.code !== "no_upstream" && error.code !== "model_not_allowed") throw error;
      refusal ||= wordsOf(error);
    }
  }
  return undecided(`Pass a model that it serves with --model. ${refusal}`);
}
