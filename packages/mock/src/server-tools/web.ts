import type { WebFetchContent, WebSearchContent } from "@zerolayer/schema/beta";
import { fieldsOf, type JsonObject, listOf } from "@zerolayer/wire/json";
import type { Run } from "./run.ts";

const EXAMPLE_HOSTS = ["example.com", "example.org", "example.net"];
const SEALED = "zerolayer:";

/** Finds one page, on a domain that the request allows. */
export function searchWeb({ input, text, options, uses }: Run): WebSearchContent {
  if (uses > Number(options.max_uses ?? Infinity)) {
    return { type: "web_search_tool_result_error", error_code: "max_uses_exceeded" };
  }
  const hosts = [...listOf(options.allowed_domains), ...EXAMPLE_HOSTS];
  const url = hosts
    .map(
      (host) => `https://${`${host}`.replaceAll("*", "example").replace(/\/$/, "")}/result-${uses}`,
    )
    .find((each) => isAllowed(each, options));
  if (!url) return [];
  const found = text ?? `This is the mock's search result for: ${input.query}`;
  const encrypted_content = Buffer.from(SEALED + found).toString("base64");
  return [
    { type: "web_search_result", url, title: `${input.query}`, encrypted_content, page_age: null },
  ];
}

/** The text of a page that the mock found. Like the API, it hides that text from the caller. */
export function textOfSearchResult(encrypted: string): string | undefined {
  const text = Buffer.from(encrypted, "base64").toString();
  return text.startsWith(SEALED) ? text.slice(SEALED.length) : undefined;
}

export function fetchPage({ input, text, options, uses }: Run): WebFetchContent {
  const type = "web_fetch_tool_result_error";
  const url = `${input.url}`;
  if (uses > Number(options.max_uses ?? Infinity)) return { type, error_code: "max_uses_exceeded" };
  if (!URL.canParse(url)) return { type, error_code: "invalid_tool_input" };
  // Web fetch compares only the domain, so an entry with a path matches nothing.
  if (!isAllowed(new URL(url).origin, options)) return { type, error_code: "url_not_allowed" };
  const data = text ?? `This is the mock's page at ${url}`;
  return {
    type: "web_fetch_result",
    url,
    retrieved_at: "2027-01-01T12:00:00Z",
    content: {
      type: "document",
      source: { type: "text", media_type: "text/plain", data },
      title: new URL(url).hostname,
      citations: fieldsOf(options.citations).enabled ? { enabled: true } : null,
    },
  };
}

/** A listed domain covers its subdomains, and a listed path the paths below it. */
function isAllowed(url: string, { allowed_domains, blocked_domains }: JsonObject): boolean {
  if (!URL.canParse(url)) return false;
  const { hostname, pathname } = new URL(url);
  const covers = (entry: unknown): boolean => {
    const [domain = "", ...path] = `${entry}`.split("*")[0]?.split("/") ?? [];
    return (
      `.${hostname}`.endsWith(`.${domain.toLowerCase()}`) &&
      pathname.startsWith(`/${path.join("/")}`)
    );
  };
  const allowed = listOf(allowed_domains);
  return (allowed.length === 0 || allowed.some(covers)) && !listOf(blocked_domains).some(covers);
}
