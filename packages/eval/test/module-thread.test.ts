import { expect, test } from "vitest";
import { ModuleThread } from "../src/checks/module-thread.ts";

const SOURCE = `
  export const echo = (value) => value;
  export const loop = () => { for (;;); };
  export const exit = () => process.exit(0);
  export const crash = () => new Promise(() => setTimeout(() => { throw new Error("Late."); }));`;
const MODULE = `data:text/javascript,${encodeURIComponent(SOURCE)}`;

test("a function that loops is stopped, and the next call works", async () => {
  const module = new ModuleThread(MODULE, 2000);
  await expect(module.call("loop", [])).rejects.toThrow("no result within 2 s");
  expect(await module.call("echo", [7])).toBe(7);
});

test("a module that keeps ending is given up", async () => {
  const module = new ModuleThread(MODULE);
  await expect(module.call("crash", [])).rejects.toThrow("crashed: Late.");
  for (const _ of [1, 2]) await expect(module.call("exit", [])).rejects.toThrow("exited");
  await expect(module.call("echo", [7])).rejects.toThrow("hung or crashed 3 times");
});
