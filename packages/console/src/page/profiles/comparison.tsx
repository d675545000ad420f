import type { ChangeKind, ProfileComparison, ProfileVersions } from "@zerolayer/schema/console";
import type { VNode } from "preact";
import { call } from "../shell/client.ts";
import { usePoll } from "../shell/poll.ts";
import { link, navigate } from "../shell/router.ts";
import { POLL_MS } from "./poll.ts";
import { Sentence } from "./sentence.tsx";

/** In the order in which they are listed. */
const TONES: Record<ChangeKind, string> = { breaking: "error", weaker: "warning", safe: "ok" };
const LINE_CLASSES: Record<string, string> = { "+": "ok", "-": "error", "@": "hunk" };

interface ComparisonProps {
  profile: ProfileVersions;
  version: string;
  against: string | null;
}

/** What a move to a version changes. It starts from the one before, unless another is chosen. */
export function Comparison({
  profile: { name, versions },
  version,
  against,
}: ComparisonProps): VNode {
  const all = versions.map((each) => each.version);
  const others = all.filter((each) => each !== version);
  const base = others.find((each) => each === against) ?? all[all.indexOf(version) - 1];
  const { data, error, loading } = usePoll(
    async (signal) => {
      if (base === undefined) return undefined;
      const params = { before: `${name}@${base}`, after: `${name}@${version}` };
      return call("compareProfiles", params, signal);
    },
    [name, base, version],
    POLL_MS,
  );
  const choose = (against: string): void =>
    navigate(link(["profiles", name, version], { against }), { replace: true });
  return (
    <section class="card stack" aria-label="Changes">
      <div class="toolbar">
        <h3>Changes in @{version} from</h3>
        <select
          aria-label="Version to compare with"
          value={base ?? ""}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          {base === undefined && <option value="">Choose a version</option>}
          {others.map((each) => (
            <option key={each} value={each}>
              @{each}
            </option>
          ))}
        </select>
      </div>
      {error && <p class="notice error">{error.message}</p>}
      {data && !loading && !error && <Changes {...data} />}
    </section>
  );
}

function Changes({ changes, lines }: ProfileComparison): VNode {
  if (changes.length === 0) return <p class="muted">Nothing changes for callers.</p>;
  const ordered = Object.keys(TONES).flatMap((kind) =>
    changes.filter((each) => each.kind === kind),
  );
  return (
    <>
      <ul class="profile-changes">
        {ordered.map(({ kind, message }) => (
          <li key={message}>
            <span class={`badge ${TONES[kind]}`}>{kind}</span> <Sentence text={message} />
          </li>
        ))}
      </ul>
      {lines.length > 0 && (
        <div class="code text-diff">
          {lines.map((line, index) => (
            <DiffLine key={index} line={line} />
          ))}
        </div>
      )}
    </>
  );
}

/** The sign stands apart from the text, so that it stays on the left of a right-to-left line. */
function DiffLine({ line }: { line: string }): VNode {
  const sign = /^[-+ ]?/.exec(line)?.[0] ?? "";
  return (
    <div class={LINE_CLASSES[line.charAt(0)]}>
      <span>{sign}</span>
      <span dir="auto">{line.slice(sign.length)}</span>
    </div>
  );
}
