import type { Store } from "../limits/store.ts";
import type { Step } from "../pipeline.ts";

/** The detectors and their libraries are loaded when a guard is first in use. */
let engine: typeof import("./engine.ts") | undefined;

export async function loadGuards(): Promise<NonNullable<typeof engine>> {
  engine ??= await import("./engine.ts");
  return engine;
}

/** Guards one call to the upstream, on its way in and out. */
export function guards(store: Store): Step {
  return (call, next) => {
    const { policy } = call;
    if (!policy?.guards.length) return next(call);
    return loadGuards().then(({ guardCall }) => guardCall(call, policy, next, store));
  };
}
