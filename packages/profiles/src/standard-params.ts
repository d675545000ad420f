import type { ParamSchema } from "@zerolayer/schema/profiles";

/** The params that the gateway enforces. A profile declares one to use it, and may narrow it. */
export const ENFORCED_PARAMS: ReadonlyMap<string, ParamSchema> = new Map(
  Object.entries<ParamSchema>({
    pii_redaction_level: {
      type: "number",
      minimum: 0,
      maximum: 1,
      description:
        "Redacts emails, phones, cards and IBANs above 0, and national ids and IP addresses too from 0.5.",
      "x-restricted": true,
    },
    consent_required: {
      type: "boolean",
      description: "Refuses the request unless `user_consent` is true.",
      "x-restricted": true,
    },
    user_consent: {
      type: "boolean",
      default: false,
      description: "The end user has agreed to the processing of their data.",
    },
    max_context_window: {
      type: "integer",
      minimum: 1,
      description: "The most tokens that a request may spend on input, tool traffic and output.",
      "x-restricted": true,
    },
    output_format: {
      type: "string",
      enum: ["text", "json"],
      description: "With `json`, an answer that does not parse is an error.",
      "x-restricted": true,
    },
  }),
);

/** A template that uses `low_context` has this param without declaring it. */
export const LOW_CONTEXT: ParamSchema = {
  type: "boolean",
  default: false,
  description: "Uses the profile's short rendering.",
};
