import { expect, onTestFinished, test, vi } from "vitest";
import { noPostgres, startPostgres } from "../support/database.ts";
import { question } from "../support/harness.ts";
import { all, batchOf, madeFile, startStored, upload } from "./support.ts";

const SOON = { timeout: 15_000, interval: 100 };

test.skipIf(noPostgres)(
  "while the database is down, nothing is left with no owner",
  async () => {
    const server = await startPostgres();
    onTestFinished(() => server.close());
    const script = { batches: { seconds: 600 }, files: [{ id: "made", filename: "a", text: "a" }] };
    const { sdk, upstream, entryRows } = await startStored(
      { url: await server.create() },
      { script },
    );
    const web = sdk("web");
    const unavailable = { status: 503, message: expect.stringContaining("database_unavailable") };

    // It goes down just as the upstream accepts a batch.
    upstream.intercept = () => server.stop();
    const sending = web.messages.batches.create(batchOf(question));
    await expect(sending).rejects.toMatchObject(unavailable);
    upstream.intercept = undefined;
    await expect(web.messages.batches.create(batchOf(question))).rejects.toMatchObject(unavailable);
    await expect(upload(web)).rejects.toMatchObject(unavailable);
    expect(await all(upstream.direct.files.list())).toMatchObject([{ id: "made" }]);
    expect(await all(upstream.direct.messages.batches.list())).toMatchObject([
      { request_counts: { canceled: 1 } },
    ]);
    upstream.mock.when({}).reply(madeFile("made"));
    const tools = [{ type: "code_execution_20250825", name: "code_execution" }];
    await web.messages.create({ ...question, tools });

    await server.start();
    await vi.waitFor(async () => {
      expect(await all(web.files.list())).toMatchObject([{ id: "made" }]);
      expect(await entryRows()).toMatchObject([{ outcome: "abandoned", error: "canceled" }]);
    }, SOON);
  },
  120_000,
);
