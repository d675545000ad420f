import type { ProfileRollout } from "@zerolayer/schema/console";
import type { VNode } from "preact";
import { formatPercent } from "../shell/format.ts";
import { Meter } from "../shell/meter.tsx";
import { link } from "../shell/router.ts";
import { RolloutEvidence } from "./rollout-evidence.tsx";

interface RolloutProps {
  name: string;
  rollout: ProfileRollout;
  hasDatabase: boolean;
}

/** How the conversations that use a profile's bare name are shared between two versions. */
export function Rollout({ name, rollout, hasDatabase }: RolloutProps): VNode {
  const { stable, canary, percent } = rollout;
  const sides = [
    { side: "Stable", version: stable, share: 1 - percent / 100, tone: "accent" },
    { side: "Canary", version: canary, share: percent / 100, tone: "warning" },
  ] as const;
  return (
    <section class="card stack" aria-label="Rollout">
      <h3>Rollout</h3>
      <div class="rollout-sides">
        {sides.map(
          ({ side, version, share, tone }) =>
            version && (
              <p key={side}>
                {side} <a href={link(["profiles", name, version])}>@{version}</a> gets{" "}
                <strong>{formatPercent(share)}</strong> of conversations
                <Meter share={share} tone={tone} />
              </p>
            ),
        )}
      </div>
      {canary && hasDatabase && <RolloutEvidence name={name} />}
      {canary && !hasDatabase && (
        <p class="muted">With a database, the gateway compares the two versions here.</p>
      )}
    </section>
  );
}
