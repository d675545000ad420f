import { Catalog, compareEntries } from "./catalog.ts";
import { compileProfile, type Profile } from "./profile.ts";
import { DEBUG_PROFILE } from "./set.ts";
import { mapAll, type Source } from "./source.ts";

const MAX_ANCESTORS = 16;

/** Compiles sources, each after its parent. The parent is one of them, or one of `given`. */
export function link(sources: Source[], given: readonly Profile[] = []): Profile[] {
  const catalog = new Catalog<Source | Profile>([...given, ...sources]);
  const compiled = new Map<Source, Profile>();

  function compile(source: Source, descendants: Source[]): Profile {
    let profile = compiled.get(source);
    if (!profile) {
      profile = compileProfile(source, parentOf(source, [...descendants, source]));
      compiled.set(source, profile);
    }
    return profile;
  }

  function parentOf(source: Source, chain: Source[]): Profile | undefined {
    const reference = source.value.extends;
    if (reference === undefined) return undefined;
    const invalid = (message: string): Error => source.error([{ location: ["extends"], message }]);
    // Under its own name, a profile extends an earlier version or the built-in that it replaces.
    const earlier = [...given, ...catalog.versions(source.name)].filter(
      (other) => other.name === source.name && compareEntries(other, source) < 0,
    );
    const parent = new Catalog(earlier).find(reference) ?? catalog.find(reference);
    if (!parent) throw invalid(catalog.whyUnknown(reference));
    if ("hash" in parent) return parent;
    if (chain.includes(parent)) {
      const cycle = [...chain.slice(chain.indexOf(parent)), parent].map(({ id }) => id);
      throw invalid(`These extend each other: ${cycle.join(" → ")}. Remove one \`extends\`.`);
    }
    const profile = chain.length > MAX_ANCESTORS ? undefined : compile(parent, chain);
    if (profile && profile.templates.length <= MAX_ANCESTORS) return profile;
    throw invalid(`A profile can have ${MAX_ANCESTORS} ancestors. Merge some of them.`);
  }

  return mapAll(sources, (source) => {
    const twin = catalog.get(source.id);
    if (twin !== source) {
      const message = `${twin.file} is ${source.id} too. Give one of them a new version.`;
      throw source.error([{ location: ["version"], message }]);
    }
    if (source.name === DEBUG_PROFILE) {
      const message = "This name asks for a trace. Choose another.";
      throw source.error([{ location: ["name"], message }]);
    }
    return compile(source, []);
  });
}
