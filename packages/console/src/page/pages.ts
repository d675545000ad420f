import { ProfilesPage } from "./profiles/page.tsx";
import { RequestsPage } from "./requests/page.tsx";
import type { Page } from "./shell/page.ts";
import { SpendPage } from "./spend/page.tsx";
import { UpstreamsPage } from "./upstreams/page.tsx";

/** Every page, in the order of the navigation. A server shows those that its overview names. */
export const PAGES: Page[] = [
  { id: "requests", title: "Requests", View: RequestsPage },
  { id: "spend", title: "Spend", View: SpendPage },
  { id: "profiles", title: "Profiles", View: ProfilesPage },
  { id: "upstreams", title: "Upstreams", View: UpstreamsPage },
];
