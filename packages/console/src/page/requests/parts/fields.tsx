import { clip } from "@zerolayer/wire";
import type { VNode } from "preact";
import { Fold } from "./fold.tsx";
import { colourJson, Json } from "./text.tsx";
import { Windowed } from "./windowed.tsx";

const MAX_INLINE = 60;

/** A key with its value as JSON, so that `"512"` is not taken for `512`. A long value folds. */
export function Field({ name, value }: { name: string; value: unknown }): VNode {
  const json = JSON.stringify(value) ?? "";
  const label = <bdi class="name">{clip(name)}</bdi>;
  if (json.length <= MAX_INLINE) {
    return (
      <span class="pair">
        {label} {colourJson(json)}
      </span>
    );
  }
  const summary = (
    <>
      {label} {colourJson(clip(json, 40))}
    </>
  );
  return (
    <Fold class="pair" summary={summary}>
      {() => <Json value={value} />}
    </Fold>
  );
}

/** The fields that a view has no place of its own for, misnamed ones among them. */
export function Fields({ entries }: { entries: [string, unknown][] }): VNode | null {
  if (entries.length === 0) return null;
  return (
    <Windowed items={entries} noun="field" class="params">
      {([name, value]) => <Field name={name} value={value} />}
    </Windowed>
  );
}
