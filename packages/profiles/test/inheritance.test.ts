import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LOCK_FILE, loadProfiles, lockProfiles, render } from "@zerolayer/profiles";
import { tempDir } from "@zerolayer/testing";
import { describe, expect, test } from "vitest";
import { failure, file, params, setOf } from "./support.ts";

describe("a child", () => {
  const guard = (name: string) => `guards: [{ name: ${name}, detect: [email], action: block }]`;
  const parent = file(
    "base",
    "Tone: {{ tone }}.",
    `${params({ tone: { enum: ["dry", "warm"] } }, { required: ["tone"] })}
defaults: { max_tokens: 10, top_k: 5 }
tools: [search]
${guard("one")}`,
  );

  test("adds to its parent's text and settings", () => {
    const head = `extends: base@1
${params({ tone: { default: "warm" } })}
defaults: { max_tokens: 20 }
tools: [search, fetch]
${guard("two")}`;
    const child = setOf(file("child", "More.", head), parent).get("child");
    expect(render(child).text).toBe("Tone: warm.\n\nMore.");
    expect(failure(() => render(child, { tone: "loud" })).message).toContain('"dry", "warm"');
    expect(child).toMatchObject({
      defaults: { max_tokens: 20, top_k: 5 },
      tools: ["search", "fetch"],
      guards: [{ name: "one" }, { name: "two" }],
    });
  });

  test("cannot replace a guard", () => {
    const child = file("child", "", `extends: base\n${guard("one")}`);
    expect(failure(() => setOf(parent, child)).message).toContain("Another guard has this name");
  });

  test("of its own name extends the version before it, or the built-in", () => {
    const next = (id: string) => file(id, id, `extends: ${id.split("@")[0]}`);
    const set = setOf(file("p@1", "p@1"), next("p@2"), next("p@3"), next("default@1"));
    expect(render(set.get("p")).text).toBe("p@1\n\np@2\n\np@3");
    expect(render(set.get("default")).text).toBe(
      `${render(setOf().get("default")).text}\n\ndefault@1`,
    );
    expect(set.get("gdpr-strict").parent?.builtIn).toBe(true);
  });

  test("cannot be its own ancestor, or have too many", () => {
    const cycle = [file("a", "", "extends: b"), file("b", "", "extends: a")];
    expect(failure(() => setOf(...cycle)).message).toContain("a@1 → b@1 → a@1");
    const chain = Array.from({ length: 18 }, (_, n) =>
      file(`p${n}`, "", n ? `extends: p${n - 1}` : ""),
    );
    expect(setOf(...chain.slice(0, 17)).get("p16").templates).toHaveLength(17);
    for (const order of [chain, chain.toReversed()]) {
      expect(failure(() => setOf(...order)).message).toContain("16 ancestors");
    }
  });
});

describe("the lock", () => {
  async function locked() {
    const dir = tempDir({
      "base.md": file("base", "Base."),
      "team/child.md": file("child", "Child.", "extends: base"),
      "README.md": "# Our profiles",
      ".draft.md": "Not yet",
    });
    expect(await lockProfiles(dir)).toContainEqual({ id: "child@1", kind: "added" });
    const write = (name: string, text: string) => writeFileSync(join(dir, name), text);
    const editLock = (edit: (profiles: Record<string, string>) => void) => {
      const lock = JSON.parse(readFileSync(join(dir, LOCK_FILE), "utf8"));
      edit(lock.profiles);
      write(LOCK_FILE, JSON.stringify(lock));
    };
    return { dir, write, editLock };
  }

  test("passes what it recorded", async () => {
    const { dir } = await locked();
    expect(render((await loadProfiles(dir)).get("child@1")).text).toBe("Base.\n\nChild.");
    expect(await lockProfiles(dir)).toEqual([]);
  });

  test("still holds once a profile sets `cache`, which its child inherits", async () => {
    const { dir, write } = await locked();
    write("base.md", readFileSync(join(dir, "base.md"), "utf8").replace("\n", "\ncache: auto\n"));
    expect((await loadProfiles(dir)).get("child@1").cache).toBe("auto");
  });

  test("refuses a changed version, and the child that it changes", async () => {
    const { dir, write } = await locked();
    write("base.md", file("base", "Base.{% if false %}Unseen{% endif %}"));
    await expect(loadProfiles(dir)).rejects.toThrow(
      /lock\.json:\d+:\d+: profiles\.base@1: .*base\.md has changed.*\n.*child\.md now inherits/,
    );
    expect(await lockProfiles(dir)).toEqual([
      { id: "base@1", kind: "changed" },
      { id: "child@1", kind: "changed" },
    ]);
    await expect(loadProfiles(dir)).resolves.toBeDefined();
  });

  test("refuses an unlisted version, and a child is as it was once it pins its parent", async () => {
    const { dir, write } = await locked();
    write("base2.md", file("base@2", "New."));
    await expect(loadProfiles(dir)).rejects.toThrow(/not locked[\s\S]*new or changed base@2/);
    write("team/child.md", file("child", "Child.", "extends: base@1"));
    expect(await lockProfiles(dir)).toEqual([{ id: "base@2", kind: "added" }]);
  });

  test("refuses to lose a locked version", async () => {
    const { dir } = await locked();
    rmSync(join(dir, "team/child.md"));
    await expect(loadProfiles(dir)).rejects.toThrow("child@1: This version is locked");
  });

  test("notices a built-in that an upgrade changed, and leaves out one that it added", async () => {
    const { dir, editLock } = await locked();
    editLock((profiles) => delete profiles["tax-uk-vat@1"]);
    expect((await loadProfiles(dir)).find("tax-uk-vat")).toBeUndefined();
    editLock((profiles) => Object.assign(profiles, { "default@1": `sha256:${"0".repeat(64)}` }));
    await expect(loadProfiles(dir)).rejects.toThrow("This release of zerolayer");
  });

  test("is never taken for absent when it is broken", async () => {
    const { dir, write } = await locked();
    write(LOCK_FILE, "");
    await expect(loadProfiles(dir)).rejects.toThrow(`${LOCK_FILE}:1:1`);
  });
});

test("a missing folder and a file that is not UTF-8 are errors", async () => {
  const dir = tempDir({ "a.md": Buffer.from(file("a", "café"), "latin1") });
  await expect(loadProfiles(dir)).rejects.toThrow(/a\.md: The text is not valid UTF-8/);
  await expect(loadProfiles(join(dir, "none"))).rejects.toThrow("cannot be read");
});
