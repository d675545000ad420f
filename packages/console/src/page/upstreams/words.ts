// The gateway's names for what happens at an upstream, in the words that the page shows.
import type { UpstreamRest } from "@zerolayer/schema/console";

const SERVICES: Record<string, string> = {
  access: "The whole upstream",
  count: "Token counts",
  other_models: "Other models",
  other_routes: "Other routes",
};

const CAUSES: Record<string, string> = {
  unreachable: "no connection opened",
  dead_key: "it refused the gateway's key, or that has no credit",
  declined: "it turned a request away",
  timed_out: "it did not answer in time",
  broken: "a stream broke off",
  unknown: "it failed after a request was sent",
};

export const OUTCOMES: Record<string, string> = {
  answered: "Answered",
  refused: "Refused",
  unreachable: "Never reached",
  lost: "Sent, with no answer",
  broken: "Broke off",
  abandoned: "The caller left",
};

export const RETRY_EVENTS: Record<string, string> = {
  retried: "Tried again after failing here",
  recovered: "Answered here on a retry",
  over_budget: "Waited for the retry budget",
  attempts_spent: "Given up: no attempts left",
  deadline_passed: "Given up: the deadline passed",
};

/** Any service that has no words here is a model's id. */
export function serviceName(service: string): string {
  return SERVICES[service] ?? service;
}

export function describeRest({ service, cause, status, seconds_left }: UpstreamRest): string {
  const state =
    seconds_left > 0
      ? `resting for ${Math.ceil(seconds_left)} s more`
      : "rested, and on trial until a request succeeds";
  const why = `${CAUSES[cause] ?? cause}${status ? ` (${status})` : ""}`;
  return `${serviceName(service)}: ${state}. Its latest failure: ${why}.`;
}
