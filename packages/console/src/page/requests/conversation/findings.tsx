import type { Finding } from "@zerolayer/schema/mock";
import { clip } from "@zerolayer/wire";
import type { VNode } from "preact";
import { withCode } from "../parts/text.tsx";
import { Windowed } from "../parts/windowed.tsx";

/** The exact place. The API's own `path` may name a neighbour, such as the turn that lacks a result. */
function whereIs({ location, path }: Finding): string {
  return clip(location.join(".") || path, 200);
}

/** A finding and its cure, for under the offending part. */
export function FindingNote({ finding }: { finding: Finding }): VNode {
  const { severity, rule, message, hint } = finding;
  return (
    <div class={`notice finding ${severity}`} role="note">
      <div class="head">
        <strong>{severity}</strong>
        <code>{rule}</code>
        <code class="path">{whereIs(finding)}</code>
      </div>
      <p>{withCode(clip(message, 2000))}</p>
      {hint && (
        <p class="cure">
          <strong>Cure</strong> {withCode(clip(hint, 2000))}
        </p>
      )}
    </div>
  );
}

interface IndexProps {
  placed: [path: string, finding: Finding][];
  goTo(path: string): void;
}

/** A line for each finding, which leads to its part. One with no part on the page is shown whole. */
export function FindingsIndex({ placed, goTo }: IndexProps): VNode {
  return (
    <nav aria-label="Findings">
      <Windowed items={placed} noun="finding" class="stack findings">
        {([path, finding]) =>
          path === "" ? (
            <FindingNote finding={finding} />
          ) : (
            <button type="button" class={`pointer ${finding.severity}`} onClick={() => goTo(path)}>
              <strong>{finding.severity}</strong>
              <code>{whereIs(finding)}</code>
              <span>{withCode(clip(finding.message, 300))}</span>
            </button>
          )
        }
      </Windowed>
    </nav>
  );
}
