import type { Overview, ProfileVersions, VersionSummary } from "@zerolayer/schema/console";
import type { VNode } from "preact";
import { call } from "../shell/client.ts";
import { usePoll } from "../shell/poll.ts";
import { link } from "../shell/router.ts";
import { Comparison } from "./comparison.tsx";
import { Playground } from "./playground.tsx";
import { POLL_MS } from "./poll.ts";
import { Rollout } from "./rollout.tsx";

interface DetailProps {
  profile: ProfileVersions;
  shown: VersionSummary;
  /** The version that the address asks to compare with. */
  against: string | null;
  overview: Overview;
}

export function ProfileDetail({ profile, shown, against, overview }: DetailProps): VNode {
  const { name, versions, current, rollout } = profile;
  const id = `${name}@${shown.version}`;
  const { data, error } = usePoll(
    (signal) => call("getProfileVersion", { id }, signal),
    [id],
    POLL_MS,
  );
  const facts = {
    Extends: data?.parent,
    Guards: data?.guards.join(", "),
    Tools: data?.tools.join(", "),
  };
  const known = Object.entries(facts).filter(([, value]) => value);
  return (
    <>
      <div class="stack">
        <a class="all-profiles" href={link(["profiles"])}>
          All profiles
        </a>
        <div class="toolbar">
          <h2 dir="auto">{id}</h2>
          {shown.built_in && <span class="badge neutral">built in</span>}
          {shown.withdrawn && <span class="badge error">withdrawn</span>}
        </div>
        {shown.description && <p dir="auto">{shown.description}</p>}
        <div class="toolbar">
          <nav class="segmented versions" aria-label="Versions">
            {versions.map(({ version }) => (
              <a
                key={version}
                href={link(["profiles", name, version])}
                aria-current={version === shown.version || undefined}
              >
                @{version}
              </a>
            ))}
          </nav>
          <p class="muted">
            The bare name gets @{current}
            {rollout?.percent ? `, or @${rollout.canary} in the rollout` : ""}.
          </p>
        </div>
        {known.length > 0 && (
          <dl class="key-facts">
            {known.map(([term, value]) => (
              <div key={term}>
                <dt>{term}</dt>
                <dd dir="auto">{value}</dd>
              </div>
            ))}
          </dl>
        )}
      </div>
      {error && <p class="notice error">{error.message}</p>}
      {rollout && <Rollout name={name} rollout={rollout} hasDatabase={overview.has_history} />}
      {versions.length > 1 && (
        <Comparison profile={profile} version={shown.version} against={against} />
      )}
      {data && <Playground version={data} overview={overview} />}
    </>
  );
}
