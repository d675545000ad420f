import { setTimeout as sleep } from "node:timers/promises";

const MIN_WORK_MS = 2;
const MAX_REST_MS = 50;

/**
 * Returns a function to await between the steps of long work, which rests for as long as the work
 * has run. Giving up one turn of the event loop is not enough: a request to the server takes many
 * turns, and would wait for one step in each of them.
 */
export function pacer(): () => Promise<void> {
  let began = performance.now();
  return async () => {
    const worked = performance.now() - began;
    if (worked < MIN_WORK_MS) return;
    await sleep(Math.min(worked, MAX_REST_MS));
    began = performance.now();
  };
}
