import type { ConsolePage, Overview } from "@zerolayer/schema/console";
import type { ComponentType } from "preact";

export interface PageProps {
  overview: Overview;
  /** The segments of the address after the page's id: `["a", "2"]` for `#/profiles/a/2`. */
  path: string[];
  query: URLSearchParams;
}

export interface Page {
  id: ConsolePage;
  title: string;
  /** It fills the frame's `<main>`. The class `page` gives it margins and lets it scroll. */
  View: ComponentType<PageProps>;
}
