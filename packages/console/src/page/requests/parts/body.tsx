import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { parseBody } from "../values.ts";
import { Json, LongText } from "./text.tsx";

/** A body, formatted if it is JSON, and as it came if it is not or `isVerbatim` says so. */
export function Body({ body, isVerbatim }: { body: string; isVerbatim?: boolean }): VNode {
  return useMemo(() => {
    const json = isVerbatim ? undefined : parseBody(body);
    return json === undefined ? <LongText text={body} class="code" /> : <Json value={json} />;
  }, [body, isVerbatim]);
}
