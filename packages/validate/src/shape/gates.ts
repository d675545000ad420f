import { type Fault, fault, type Shape } from "./fault.ts";

export function betaFault(
  betas: readonly string[],
  message = "Extra inputs are not permitted",
): Fault[] {
  return fault("beta", message, { betas });
}

export function beta(betas: readonly string[], check: Shape): (value: unknown) => Fault[] {
  return (value) => betaFault(betas).concat(check(value) ?? []);
}

export function removedIn(version: string, check: Shape): (value: unknown) => Fault[] {
  const message = `This field is not supported from API version ${version}`;
  return (value) => fault("removed", message, { removedIn: version }).concat(check(value) ?? []);
}
