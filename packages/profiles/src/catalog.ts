import { ZerolayerError } from "@zerolayer/wire";
import { quoted, suggest } from "./text.ts";

interface Versioned {
  id: string;
  name: string;
  version: string;
  builtIn: boolean;
}

/** Finds profiles, compiled or not, by `name` or `name@version`. */
export class Catalog<Entry extends Versioned> {
  /** By name, then oldest first. A user's version hides a built-in of the same number. */
  readonly all: readonly Entry[];
  readonly #byName = new Map<string, Entry[]>();
  readonly #byReference = new Map<string, Entry>();

  constructor(entries: readonly Entry[]) {
    const byId = new Map(entries.toSorted(compareEntries).map((entry) => [entry.id, entry]));
    this.all = [...byId.values()].sort(compareEntries);
    for (const entry of this.all) {
      this.#byName.set(entry.name, [...this.versions(entry.name), entry]);
      this.#byReference.set(entry.id, entry).set(entry.name, entry);
    }
  }

  /** The newest version of each name. */
  latest(): Entry[] {
    return this.all.filter((entry) => this.find(entry.name) === entry);
  }

  /** Oldest first. */
  versions(name: string): readonly Entry[] {
    return this.#byName.get(name) ?? [];
  }

  /** A name alone means its newest version. */
  find(reference: string): Entry | undefined {
    return this.#byReference.get(reference);
  }

  /** As `find`, but an unknown reference is a 400 that gives the nearest match. */
  get(reference: string): Entry {
    const entry = this.find(reference);
    if (entry) return entry;
    throw new ZerolayerError("unknown_profile", this.whyUnknown(reference), { status: 400 });
  }

  whyUnknown(reference: string): string {
    const [name = ""] = reference.split("@", 1);
    const known = this.versions(name).map(({ id }) => id);
    const cure =
      known.length > 0
        ? `Its versions are: ${known.join(", ")}.`
        : suggest(name, this.#byName.keys(), "`zerolayer profiles list` shows them all.");
    return `There is no profile ${quoted(reference)}. ${cure}`;
  }
}

/** A user's versions count as newer than any built-in, so an upgrade cannot take over a name. */
export function compareEntries(a: Versioned, b: Versioned): number {
  if (a.name !== b.name) return a.name < b.name ? -1 : 1;
  if (a.builtIn !== b.builtIn) return a.builtIn ? -1 : 1;
  return a.version.localeCompare(b.version, "en", { numeric: true });
}
