import { EventEmitter, on } from "node:events";

/** Runs a task, and yields each thing that it reports and then its result. */
export async function* withProgress<News, Result>(
  task: (report: (news: News) => void) => Promise<Result>,
): AsyncGenerator<News | Result> {
  const emitter = new EventEmitter();
  const reports = on(emitter, "news", { close: ["end"] }) as AsyncIterable<[News]>;
  const result = task((news) => emitter.emit("news", news));
  const end = (): boolean => emitter.emit("end");
  result.then(end, end);
  for await (const [news] of reports) yield news;
  yield await result;
}
