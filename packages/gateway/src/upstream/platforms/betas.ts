import { parseBetas } from "@zerolayer/wire/protocol";
import type { PlatformFacts } from "./lacks.ts";

/**
 * The betas of an `anthropic-beta` header as a platform takes them: renamed, and without those for which
 * it would refuse the request. Any other name goes on, since it may be new.
 */
export function betasFor(
  header: string,
  platform: PlatformFacts,
  dropped: readonly string[],
): string[] {
  const { refused_betas = [], beta_names = {} } = platform;
  const betas = parseBetas(header)
    .filter((beta) => !refused_betas.includes(beta) && !dropped.includes(beta))
    .map((beta) => (Object.hasOwn(beta_names, beta) ? (beta_names[beta] as string) : beta));
  return [...new Set(betas)];
}
