import { test as base, expect, type TestAPI } from "vitest";
import { createMock, type Mock, type MockOptions } from "../mock.ts";
import { matchers } from "./matchers.ts";

export type { MockMatchers } from "./matchers.ts";

export interface MockFixtures {
  /** The test's own mock. The test fails if a turn goes unused or a request is refused unexpectedly. */
  mock: Mock;
  /** What `mock` is made with. Set it through `test.extend`. */
  mockOptions: MockOptions;
}

expect.extend(matchers);

export const test: TestAPI<MockFixtures> = base.extend<MockFixtures>({
  mockOptions: {},
  mock: async ({ mockOptions, task }, use) => {
    const mock = await createMock(mockOptions);
    await use(mock);
    await mock.close();
    if (task.result?.state !== "skip") mock.verify();
  },
});
