// Frames the parts of a request that have findings, and brings a part into view when it is asked for.
// A part may be inside a gap of a long list or a closed fold, so those open on the way to it.
import type { Finding } from "@zerolayer/schema/mock";
import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Fold } from "../parts/fold.tsx";
import { Windowed } from "../parts/windowed.tsx";
import { FindingNote } from "./findings.tsx";

/** How many findings one part shows, and how many flagged items one list opens unasked. */
const MAX_NOTES = 10;

/** A request to go to a part. Each is a new object, so that asking twice goes there twice. */
export interface Target {
  path: string;
}

export interface Places {
  /** By the path of the part that they frame. */
  findings: Map<string, Finding[]>;
  /** For each path, the next keys on the way to findings. */
  flaggedKeys: Map<string, Set<string>>;
  target?: Target;
  goTo(path: string): void;
}

export const PlacesContext = createContext<Places>({ ...indexFindings([]), goTo() {} });

export function indexFindings(
  placed: [path: string, finding: Finding][],
): Pick<Places, "findings" | "flaggedKeys"> {
  const findings = new Map<string, Finding[]>();
  const flaggedKeys = new Map<string, Set<string>>();
  for (const [path, finding] of placed) {
    if (findings.get(path)?.push(finding)) continue;
    findings.set(path, [finding]);
    const keys = path.split(".");
    for (const [at, key] of keys.entries()) {
      const outer = keys.slice(0, at).join(".");
      flaggedKeys.set(outer, (flaggedKeys.get(outer) ?? new Set<string>()).add(key));
    }
  }
  return { findings, flaggedKeys };
}

/** A part of a request, framed if it has findings. */
export function Place({ path, children }: { path: string; children: ComponentChildren }): VNode {
  const { findings, target } = useContext(PlacesContext);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element || target?.path !== path) return;
    element.scrollIntoView({ block: element.offsetHeight > innerHeight / 2 ? "start" : "center" });
    element.tabIndex = -1;
    element.focus({ preventScroll: true });
  }, [target]);

  const own = findings.get(path) ?? [];
  const tone = own.some(({ severity }) => severity === "error") ? "error" : "warning";
  return (
    <div ref={box} data-path={path} class={own.length > 0 ? `flagged ${tone}` : undefined}>
      {children}
      {own.slice(0, MAX_NOTES).map((finding) => (
        <FindingNote finding={finding} />
      ))}
    </div>
  );
}

interface PlaceListProps {
  path: string;
  items: readonly unknown[];
  noun: string;
  children: (item: unknown, path: string, index: number) => ComponentChildren;
}

/** The list at a path, with its first flagged items and any target in view. */
export function PlaceList({ path, items, noun, children: draw }: PlaceListProps): VNode {
  const { flaggedKeys, target } = useContext(PlacesContext);
  const keys = [...(flaggedKeys.get(path) ?? [])].slice(0, MAX_NOTES);
  if (target?.path.startsWith(`${path}.`)) keys.push(target.path.slice(path.length + 1));
  const reveal = keys.map((key) => Number.parseInt(key, 10)).filter(Number.isInteger);
  return (
    <Windowed items={items} noun={noun} reveal={reveal}>
      {(item, at) => <Place path={`${path}.${at}`}>{draw(item, `${path}.${at}`, at)}</Place>}
    </Windowed>
  );
}

/** A fold that starts open if it holds a finding, and opens for a target inside it. */
export function PlaceFold(props: { path: string } & Parameters<typeof Fold>[0]): VNode {
  const { path, ...fold } = props;
  const { findings, flaggedKeys, target } = useContext(PlacesContext);
  const isFlagged = findings.has(path) || flaggedKeys.has(path);
  const holdsTarget = target && `${target.path}.`.startsWith(`${path}.`);
  return <Fold {...fold} openFor={holdsTarget ? target : isFlagged} />;
}
