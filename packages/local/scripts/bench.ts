// The local engine's speed, through the gateway on loopback. It prints tables as JSON, one a line,
// for `npm run bench -- local`.
import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { CompileReport, LocalEngine } from "@zerolayer/local";
import { loadProfiles, type Profile, variantsOf } from "@zerolayer/profiles";
import { createEventDecoder } from "@zerolayer/wire/stream";
import { longProfile } from "./long-profile.ts";
import { ask, median, scratchFolder, serve, startEngine } from "./support.ts";

type Send = () => Promise<Response>;
type Speed = { first: number; rate: number };

const ROUNDS = 5;
const QUESTION = "Explain in detail how VAT works for a small shop.";
const FIELDS = { stream: true, max_tokens: 48 };

async function time(send: Send): Promise<Speed> {
  const started = performance.now();
  const decode = createEventDecoder();
  const times: number[] = [];
  for await (const chunk of (await send()).body ?? []) {
    for (const { type } of decode(chunk)) {
      if (type === "content_block_delta") times.push(performance.now() - started);
    }
  }
  const [first = Number.NaN, last = Number.NaN] = [times[0], times.at(-1)];
  return { first, rate: (1000 * (times.length - 1)) / (last - first) };
}

/** The first round warms up, and the two take turns so that both meet the same machine. */
async function compare(before: Send, after: Send): Promise<(string | number)[][]> {
  const rounds: Speed[][] = [];
  for (let round = 0; round <= ROUNDS; round++)
    rounds.push([await time(before), await time(after)]);
  const medians = (figure: keyof Speed) =>
    [0, 1].map((side) =>
      median(rounds.slice(1).map((pair) => pair[side]?.[figure] ?? Number.NaN)),
    ) as [number, number];
  const [first, rate] = [medians("first"), medians("rate")];
  return [
    ["First token, ms", ...first, `${(first[0] / first[1]).toFixed(1)}x`],
    ["Tokens a second", ...rate, `${(rate[1] / rate[0]).toFixed(2)}x`],
  ];
}

function print(title: string, head: string[], rows: (string | number)[][]): void {
  console.log(JSON.stringify([title, head, rows]));
}

async function savedState(engine: LocalEngine): Promise<void> {
  const { source, text } = await longProfile(engine, 500);
  await using folder = await scratchFolder();
  await writeFile(join(folder.path, "long.md"), source);
  await using warm = await serve(keptOpen(engine), folder.path);
  await using cold = await serve(await startEngine(0));
  print(
    `${engine.model}, with a profile of 500 tokens`,
    ["", "Plain prompt", "Profile, with saved state and weights", "Gain"],
    await compare(
      () => ask(cold, QUESTION, { ...FIELDS, system: text }),
      () => ask(warm, QUESTION, { ...FIELDS, context_profile: "long" }),
    ),
  );
}

async function compiled(engine: LocalEngine): Promise<void> {
  await using folder = await scratchFolder();
  const times: (string | number)[][] = [];
  async function compile(profile: Profile): Promise<CompileReport & { file: string }> {
    const started = performance.now();
    const job = { profile: { id: profile.id, hash: profile.hash }, ...variantsOf(profile) };
    const report = await engine.compile({
      ...job,
      ropeOffset: false,
      folder: folder.path,
      minFidelity: 0,
    });
    times.push([profile.name, report.text_tokens, (performance.now() - started) / 1000]);
    return { ...report, file: report.file as string };
  }
  await rm((await compile((await loadProfiles()).get("tax-uk-vat"))).file);
  const { profile, source } = await longProfile(engine, 2000);
  const { file, text_tokens, context_tokens } = await compile(profile);
  print("Compiling", ["Profile", "Tokens compiled", "Seconds"], times);

  // The same text under another name has no compiled form.
  await writeFile(join(folder.path, "long.md"), source);
  await writeFile(join(folder.path, "text.md"), source.replace("name: long", "name: text"));
  await using gateway = await serve(keptOpen(engine), folder.path);
  const under = (context_profile: string) => () =>
    ask(gateway, QUESTION, { ...FIELDS, context_profile });
  const bytes = await readFile(file);
  const [from, to] = JSON.parse(bytes.toString("utf8", 8, 8 + bytes.readUInt32LE())).context
    .data_offsets;
  const [megabytes, ratio] = [(to - from) / 1e6, text_tokens / context_tokens];
  print(
    `${engine.model}, with a profile of ${text_tokens} tokens`,
    ["", "Saved full text", "Compiled", "Gain"],
    [
      ...(await compare(under("text"), under("long"))),
      ["The profile's state, MB", megabytes * ratio, megabytes, `${ratio.toFixed(0)}x`],
    ],
  );
}

/** A gateway closes its engine, and this one is needed again. */
function keptOpen(engine: LocalEngine): LocalEngine {
  return { ...engine, close: async () => {} };
}

const engine = await startEngine();
await savedState(engine);
await compiled(engine);
