import { scanner } from "@zerolayer/console";
import { expect, test } from "vitest";

test("a scan leaves the event loop to the server's callers between slow requests", async () => {
  const steps = [];
  const scan = scanner({
    epoch: () => "",
    list: () => [{ id: 2 }, { id: 1 }],
    orderOf: () => 1,
    endOf: () => undefined,
    stageOf: () => "",
    versionOf: () => "",
    summarise({ id }) {
      steps.push(`read ${id}`);
      setTimeout(() => steps.push("caller"));
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
      return { row: { id }, text: () => "" };
    },
  });
  await scan({ since: 0, from: 1 });
  expect(steps.slice(0, 3)).toEqual(["read 2", "caller", "read 1"]);
});
