import { join } from "node:path";
import { tempDir } from "@zerolayer/testing";
import { expect, test } from "vitest";
import { onBothDatabases } from "../support/database.ts";
import { END, question, SSE, START } from "../support/harness.ts";
import { countsOf, deploy, LATER_TURN, measureOf, rollout, sidesOf } from "./support.ts";

onBothDatabases((newDatabase) => {
  const open = async (answer) => deploy({ database: await newDatabase(), ...rollout() }, answer);

  test("another gateway takes a score right after the answer, and a repeat replaces it", async () => {
    const { startGateway } = await open();
    const [one, two] = [await startGateway(), await startGateway()];
    const first = await one.say("c");
    const side = first.used === "shop@1" ? "stable" : "canary";
    const figures = async () => measureOf(await two.status(), "feedback")[side];
    const { json } = await two.rate(first.id, 0);
    expect(json).toEqual({ type: "feedback", request_id: first.id, score: 0 });
    expect(await figures()).toEqual({ count: 1, rate: 1, mean: 0 });
    await two.rate(first.id, 0.1);
    await two.rate(first.id, 1);
    expect(await figures()).toEqual({ count: 0, rate: 0, mean: 1 });

    const second = await one.say("c", { messages: LATER_TURN });
    await two.rate(second.id, 0.2);
    expect(await figures()).toEqual({ count: 1, rate: 1, mean: 0.6 });
  });

  test("a score that comes before its stream has ended counts when it ends", async () => {
    let end: () => void;
    const { startGateway } = await open((response) => {
      response.writeHead(200, SSE).write(START);
      end = () => response.end(END);
    });
    const { as, rate, status } = await startGateway();
    const stream = await as("app").stream({ ...question, context_profile: "shop" });
    expect((await rate(stream.headers["request-id"], 0)).status).toBe(200);
    expect(countsOf(await status(), "feedback")).toEqual([0, 0]);
    end();
    await stream.toArray();
    const expected = sidesOf([{ used: stream.headers["x-context-profile"] }]);
    await expect.poll(async () => countsOf(await status(), "feedback")).toEqual(expected);
  });

  test("another account's request looks like an unknown one, and bad input is refused", async () => {
    const { say, rate, as, status } = await (await open()).startGateway();
    const { id } = await say("c");
    const [foreign, ...unknown] = await Promise.all([
      rate(id, 0, "other"),
      rate("req_unknown", 0),
      rate("req_\0", 0),
    ]);
    expect(foreign.outcome).toBe("404 request_not_found");
    for (const { json } of unknown) expect(json.error).toEqual(foreign.json.error);

    for (const wrong of [
      { score: 5 },
      { score: "good" },
      { comment: "Hi" },
      { request_id: "r".repeat(257) },
    ]) {
      const answer = await as("app").post(
        { request_id: id, score: 0, ...wrong },
        {},
        "/v1/feedback",
      );
      expect(answer.outcome).toBe("400 invalid_feedback");
      expect(answer.json.error.message).toContain(Object.keys(wrong)[0]);
    }
    expect((await rate(id, 0, "admin")).outcome).toBe("403 missing_scope");
    expect((await as("app").get("/v1/rollouts")).outcome).toBe("403 missing_scope");
    expect(countsOf(await status(), "feedback")).toEqual([0, 0]);
  }, 20_000);
});

test("only so many of one account's scores wait, and another account's are not held up", async () => {
  const database = { url: `sqlite:${join(tempDir(), "zerolayer.db")}` };
  const { say, rate } = await (await deploy({ database })).startGateway();
  const unknown = Array.from({ length: 400 }, (_, n) => rate(`req_${n}`, 1));
  expect((await Promise.race(unknown)).outcome).toBe("429 too_many_lookups");
  const { id } = await say("c", {}, "other");
  expect((await rate(id, 1, "other")).status).toBe(200);
  await Promise.all(unknown);
}, 30_000);
