import { RequestsPage } from "./requests/page.tsx";
import type { Page } from "./shell/page.ts";

/** Every page, in the order of the navigation. A server shows those that its overview names. */
export const PAGES: Page[] = [{ id: "requests", title: "Requests", View: RequestsPage }];
