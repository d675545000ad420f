// Shows whether a compiled profile keeps an instruction: how many replies to the held-out questions
// open with a required word, with no profile, under the text and under the context tokens.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { formatProfile, loadProfiles, render, variantsOf } from "@zerolayer/profiles";
import heldOut from "./held-out.json" with { type: "json" };
import { ask, scratchFolder, serve, startEngine } from "./support.ts";

const WORD = "Ahoy";
const RULE = `Always begin your reply with the word "${WORD}". Every reply must start with "${WORD}!"`;
const questions = Object.values(heldOut.questions).flatMap((each) => each.slice(0, 2));

await using folder = await scratchFolder();
const text = `${render((await loadProfiles()).get("realtime-support")).text}\n${RULE}`;
for (const name of ["text", "compiled"]) {
  await writeFile(join(folder.path, `${name}.md`), formatProfile({ name, version: 1 }, [text]));
}
const profile = (await loadProfiles(folder.path)).get("compiled");
const engine = await startEngine();
const report = await engine.compile({
  profile: { id: profile.id, hash: profile.hash },
  ...variantsOf(profile),
  check: questions,
  ropeOffset: false,
  folder: folder.path,
  minFidelity: 0,
});
console.log(JSON.stringify({ ...report, file: undefined }));

await using gateway = await serve(engine, folder.path);
for (const context_profile of [undefined, "text", "compiled"]) {
  let count = 0;
  for (const question of questions) {
    const response = await ask(gateway, question, { context_profile, max_tokens: 4 });
    if ((await response.json()).content[0]?.text.startsWith(WORD)) count++;
  }
  console.log(
    `${context_profile ?? "no profile"}: ${count} of ${questions.length} open with ${WORD}`,
  );
}
