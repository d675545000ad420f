import type { Command } from "@commander-js/extra-typings";
import { addMock } from "./mock.ts";
import { addProfiles } from "./profiles.ts";

/** Each imports its package only when it runs, so that every command starts quickly. */
export const commands: ((program: Command) => void)[] = [addMock, addProfiles];
