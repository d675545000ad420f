/** What an iterator gives once it has ended. */
export const DONE = { done: true, value: undefined } as const;
