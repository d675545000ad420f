// The page's state is in the address's fragment, as in `#/requests/12?filter=tide`. A link is a
// plain `<a href>`, so Back, reloading and opening in a new tab all work.
import { Store, useStore } from "./store.ts";

export interface Address {
  /** The page's id, then the page's own segments. */
  path: string[];
  query: URLSearchParams;
}

const hash = new Store(location.hash);
addEventListener("hashchange", () => hash.set(location.hash));

function decodeSegment(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

/** The current address. `#12` is short for `#/requests/12`. */
export function useAddress(): Address {
  const text = useStore(hash).replace(/^#(?=[^/])/, "#/requests/");
  const [, path = "", query] = /^#?([^?]*)(.*)$/.exec(text) ?? [];
  return {
    path: path.split("/").filter(Boolean).map(decodeSegment),
    query: new URLSearchParams(query),
  };
}

/** Makes an `href`. Empty values are left out of the query. */
export function link(path: string[], query: Record<string, string | undefined> = {}): string {
  const pairs = Object.entries(query).filter((pair): pair is [string, string] => Boolean(pair[1]));
  const search = pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : "";
  return `#/${path.map(encodeURIComponent).join("/")}${search}`;
}

/** Goes to a `link`. With `replace`, Back skips the current address, as suits a filter. */
export function navigate(href: string, { replace = false } = {}): void {
  if (href === location.hash) return;
  history[replace ? "replaceState" : "pushState"](null, "", href);
  hash.set(location.hash);
}
