import type { ProfileVersions } from "@zerolayer/schema/console";
import type { VNode } from "preact";
import { link } from "../shell/router.ts";

export function ProfileList({ profiles }: { profiles: ProfileVersions[] }): VNode {
  const isBuiltIn = ({ versions }: ProfileVersions): boolean =>
    versions.every((each) => each.built_in);
  const own = profiles.filter((profile) => !isBuiltIn(profile));
  return (
    <>
      <h2>Profiles</h2>
      <section class="stack">
        <h3>Yours</h3>
        {own.length > 0 ? (
          <Cards profiles={own} />
        ) : (
          <p class="muted">
            There are none yet. <code>zerolayer profiles import FILE</code> makes one from a prompt.
          </p>
        )}
      </section>
      <section class="stack">
        <h3>Built in</h3>
        <Cards profiles={profiles.filter(isBuiltIn)} />
      </section>
    </>
  );
}

function Cards({ profiles }: { profiles: ProfileVersions[] }): VNode {
  return (
    <ul class="profile-cards">
      {profiles.map(({ name, current, versions, rollout }) => (
        <li key={name} class="card">
          <div class="toolbar">
            <a href={link(["profiles", name])} dir="auto">
              {name}
            </a>
            <span class="badge neutral">@{current}</span>
            {rollout?.canary && (
              <span class={`badge ${rollout.rolled_back ? "error" : "warning"}`}>
                {rollout.rolled_back ? "rolled back" : `${rollout.percent}%`} @{rollout.canary}
              </span>
            )}
            {versions.length > 1 && <span class="muted">{versions.length} versions</span>}
          </div>
          <p class="muted" dir="auto">
            {versions.find(({ version }) => version === current)?.description}
          </p>
        </li>
      ))}
    </ul>
  );
}
