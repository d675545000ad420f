import { isObject } from "@zerolayer/wire";
import { type Fault, type Faults, fault, isEnough, under } from "./fault.ts";
import { betaFault } from "./gates.ts";
import { type Check, wrongType } from "./scalars.ts";

interface Field {
  check: Check;
  /** The fault of leaving the key out, if it is one. */
  whenAbsent?: () => Faults;
}

export const missing = (): Fault[] => fault("missing", "Field required");

export function optional(check: Check): Field {
  return { check };
}

export function optionalInBeta(betas: string[], check: Check): Field {
  return { check, whenAbsent: () => betaFault(betas, "Field required") };
}

export function nullable(check: Check): Check {
  return (value) => (value === null ? undefined : check(value));
}

/** A bare check stands for a required field. */
type Fields = Record<string, Check | Field>;

export const object = (fields: Fields): Check => objectOf(fields, false);
export const openObject = (fields: Fields): Check => objectOf(fields, true);

function objectOf(declared: Fields, open: boolean): Check {
  const fields = new Map<string, Field>();
  for (const [key, field] of Object.entries(declared)) {
    fields.set(key, typeof field === "function" ? { check: field, whenAbsent: missing } : field);
  }
  const allowed = [...fields.keys()];
  const required = [...fields].filter(([, field]) => field.whenAbsent);

  return (value) => {
    if (!isObject(value)) return wrongType("dictionary");
    let faults: Faults;
    let requiredSeen = 0;
    for (const key in value) {
      const item = value[key];
      // `JSON.stringify` leaves it out, so the API would never see it.
      if (item === undefined) continue;
      const field = fields.get(key);
      if (field?.whenAbsent) requiredSeen++;
      let found = field?.check(item);
      if (!field && !open)
        found = fault("extra", "Extra inputs are not permitted", { found: key, allowed });
      if (!found) continue;
      faults = under(faults, key, found);
      if (isEnough(faults)) return faults;
    }
    if (requiredSeen === required.length) return faults;

    for (const [key, field] of required) {
      const found = value[key] === undefined && field.whenAbsent?.();
      if (found) faults = under(faults, key, found);
    }
    return faults;
  };
}
