import type { Language } from "../languages/language.ts";
import type { Property } from "../resolve/value.ts";
import type { Site } from "../sites/site.ts";

/** A header holds only Latin-1, so other characters are written as JSON escapes. */
const TO_ASCII = String.raw`.replace(/[^ -~]/g, (c) => "\\u" + c.charCodeAt(0).toString(16).padStart(4, "0"))`;
export function usesHeaders({ api, call }: Site): boolean {
  return call.module.language === "javascript" && (api === "ai-sdk" || api === "langchain");
}

/** The code that names a profile in a site's request. `values` has the code of each param. */
export function namingCode(
  site: Site,
  profile: string,
  values: Map<string, string>,
  language: Language,
  gap = " ",
): string {
  const { key, object } = language;
  const { language: name, file, source } = site.call.module;
  const entries = [...values].map(([param, code]) => `${key(param)}: ${code}`);
  const fields = [["context_profile", JSON.stringify(profile)]];
  if (entries.length > 0) fields.push(["context_params", object(entries.join(", "))]);
  const written = fields.map(([field = "", code]) => `${key(field)}: ${code}`);

  if (usesHeaders(site)) {
    const json = fields[1]?.[1];
    const params = json ? `, "X-Context-Params": JSON.stringify(${json})${TO_ASCII}` : "";
    return `headers: { "X-Context-Profile": "${profile}"${params} }`;
  }
  if (site.api === "raw" || site.api === "other") return written.join(`,${gap}`);
  if (name === "go")
    return fields.map(([field, code]) => `option.WithJSONSet("${field}", ${code})`).join(", ");
  const body = object(written.join(", "));
  if (name === "python") {
    const entry = (site.holder as Property | undefined)?.entry;
    const isDict = entry && site.api === "sdk" && /["']/.test(source.charAt(entry.start));
    return isDict ? `"extra_body": ${body}` : `extra_body=${body}`;
  }
  // The SDK sends fields that its types lack, and TypeScript does not check those of a spread.
  return /\.[cm]?tsx?$/.test(file) ? `...${body}` : written.join(`,${gap}`);
}
