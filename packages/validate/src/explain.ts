// This module is a subpath of its own, so that only `zerolayer explain` loads the table of errors.

import {
  apiErrorTypes,
  type Explanation,
  errorCodes,
  mockRules,
} from "@zerolayer/schema/error-table";
import { nearest, ZerolayerError } from "@zerolayer/wire";
import { printable } from "./files/report.ts";
import { missingParent } from "./files/transcript/missing-parent.ts";
import { invalidJson } from "./files/unreadable.ts";
import { formatExample } from "./format-example.ts";
import { notCured } from "./repair/not-cured.ts";
import type { Example, Rule } from "./rule.ts";
import { rules } from "./rules/index.ts";

/**
 * Describes a rule or an error code, as text for a terminal. For any other name it throws
 * `unknown_rule`, and suggests the nearest one.
 */
export function explain(name: string): string {
  const allRules = [...rules, invalidJson, missingParent, notCured];
  const rule = allRules.find(({ id }) => id === name);
  if (rule) return describeRule(rule);

  const errors = new Map(Object.entries({ ...errorCodes, ...mockRules, ...apiErrorTypes }));
  const error = errors.get(name);
  if (error) return describeError(name, error);

  const names = [...allRules.map(({ id }) => id), ...errors.keys()].sort();
  const meant = nearest(name, names);
  const cure = meant ? `Did you mean \`${meant}\`?` : `These are known:\n  ${names.join("\n  ")}`;
  const message = `No rule or error code is named \`${printable(name)}\`. ${cure}`;
  throw new ZerolayerError("unknown_rule", message);
}

function describeError(name: string, { status, by, cause, cure }: Explanation): string {
  const heading = status ? `${name} (HTTP ${status})` : name;
  return `${heading}: ${cause}\n\nFrom: ${by.join(", ")}.\n\nCure: ${cure}`;
}

function describeRule(rule: typeof invalidJson & Partial<Rule>): string {
  const { id, summary, explanation, failing, passing, cure, status, repairable } = rule;
  const paragraphs = [
    `${id} (HTTP ${status}): ${summary}`,
    explanation,
    failing && show("Breaks the rule", failing),
    passing && show("Keeps the rule", passing),
    `Cure: ${cure}`,
    repairable && "`zerolayer fix` does this where it takes no guess.",
  ];
  return paragraphs.filter(Boolean).join("\n\n");
}

function show(title: string, example: Example): string {
  const { apiVersion, betas, asOf, route } = example.options ?? {};
  const flags = [
    apiVersion && `--api-version ${apiVersion}`,
    betas && `--beta ${betas.join() || "none"}`,
    asOf && `--as-of ${asOf}`,
    route === "countTokens" && "--count-tokens",
  ].filter(Boolean);
  const heading = flags.length > 0 ? `${title}, with ${flags.join(" ")}:` : `${title}:`;
  return `${heading}\n\n${formatExample(example).replace(/^/gm, "    ")}`;
}
