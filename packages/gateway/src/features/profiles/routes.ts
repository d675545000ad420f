import { type Profile, parseSelector } from "@zerolayer/profiles";
import type { ProfileInfo } from "@zerolayer/schema/context";
import { ZerolayerError } from "@zerolayer/wire";
import { type HttpResponse, jsonResponse } from "@zerolayer/wire/http";
import type { JsonObject } from "@zerolayer/wire/json";
import { badRequest } from "../../core/errors.ts";
import type { Exchange } from "../../core/exchange.ts";
import { chooseProfile, usableVersions } from "./choose.ts";

const MAX_PAGE = 1000;

/** The profiles that the key may use, each in the version that a bare name gets. */
export function listProfiles(exchange: Exchange, query: JsonObject): HttpResponse {
  const { limit = MAX_PAGE, after_id, before_id } = query;
  if (typeof limit !== "number" || !Number.isInteger(limit) || limit < 1 || limit > MAX_PAGE) {
    throw badRequest("invalid_limit", `limit: Must be a whole number from 1 to ${MAX_PAGE}.`);
  }
  const names = exchange.settings.profiles
    .latest()
    .map(({ name }) => name)
    .filter((name) => usableVersions(exchange, name).length > 0)
    .filter((name) => name > String(after_id ?? "") && (!before_id || name < String(before_id)));
  const page = before_id ? names.slice(-limit) : names.slice(0, limit);
  return jsonResponse({
    data: page.map((name) => describe(exchange, chooseProfile(exchange, parseSelector(name)))),
    has_more: page.length < names.length,
    first_id: page[0] ?? null,
    last_id: page.at(-1) ?? null,
  });
}

export function getProfile(exchange: Exchange, reference: string): HttpResponse {
  try {
    const selector = { ...parseSelector(reference), reference };
    return jsonResponse(describe(exchange, chooseProfile(exchange, selector)));
  } catch (error) {
    if (!(error instanceof ZerolayerError) || error.code !== "unknown_profile") throw error;
    throw new ZerolayerError(error.code, error.message, { status: 404 });
  }
}

function describe(exchange: Exchange, profile: Profile): ProfileInfo {
  const versions = usableVersions(exchange, profile.name).map(({ version }) => version);
  return { ...exchange.settings.profiles.describe(profile), hash: profile.hash, versions };
}
