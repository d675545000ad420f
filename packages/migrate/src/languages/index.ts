import type { LanguageName } from "../syntax/tree.ts";
import { go } from "./go/index.ts";
import { javascript } from "./javascript/index.ts";
import type { Language } from "./language.ts";
import { python } from "./python/index.ts";

export const languages: Record<LanguageName, Language> = { javascript, python, go };
