import { example } from "../../examples.ts";
import { removeKey } from "../../repair/fixes.ts";
import type { Example, RuleDefinition } from "../../rule.ts";
import { locate } from "../../view/item.ts";

const locatedIn = (country: string | undefined): Example =>
  example({
    tools: [
      {
        type: "web_search_20250305",
        name: "web_search",
        user_location: { type: "approximate", country },
      },
    ],
  });

/** `Intl` also knows former and informal codes, such as UK, but spells them otherwise. */
function isCountryCode(given: string): boolean {
  const code = given.toUpperCase();
  if (
    !/^[A-Z]{2}$/.test(code) ||
    new Intl.Locale("und", { region: code }).toString() !== `und-${code}`
  )
    return false;
  return new Intl.DisplayNames("en", { type: "region", fallback: "none" }).of(code) !== undefined;
}

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

export const webSearchLocation: RuleDefinition = {
  id: "web-search-location",
  summary: "A user's location names a place.",
  explanation:
    "It needs a city, a region, a country or a time zone, and a country is an ISO 3166-1 code. `repair` removes a location that names nothing. The API's search covers only some countries, which the checker does not know.",
  cure: "Name a place, or leave `user_location` out.",
  repairable: true,
  failing: locatedIn(undefined),
  passing: locatedIn("GB"),
  check({ builtInTools }, report) {
    for (const item of builtInTools) {
      const location = "user_location" in item.value && item.value.user_location;
      if (!location) continue;
      const { city, region, country, timezone } = location;
      const at = locate(item, "user_location");
      if (!(city || region || country || timezone))
        report({
          at,
          message: "At least one of `city`, `region`, `country` and `timezone` must be provided",
          fix: removeKey(at),
        });
      if (country && !isCountryCode(country))
        report({
          at: [...at, "country"],
          message: `Country code ${country} is not supported`,
          hint: "Use an ISO 3166-1 alpha-2 code. That of the United Kingdom is GB.",
        });
      if (timezone && !isTimeZone(timezone))
        report({
          at: [...at, "timezone"],
          severity: "warning",
          message: `${timezone} is not an IANA time zone`,
          hint: "Use a name such as America/Los_Angeles.",
        });
    }
  },
};
