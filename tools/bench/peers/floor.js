// The least that any mock must do: parse the body, and send bytes that are ready.
import { createServer } from "node:http";

const [json, sse] = process.argv.slice(2).map((text) => Buffer.from(text));

const server = createServer((request, response) => {
  const chunks = [];
  request.on("data", (chunk) => chunks.push(chunk));
  request.on("end", () => {
    const { stream } = JSON.parse(Buffer.concat(chunks).toString());
    response.writeHead(200, { "content-type": stream ? "text/event-stream" : "application/json" });
    response.end(stream ? sse : json);
  });
});
server.listen(0, "127.0.0.1", () =>
  console.log(`listening on http://127.0.0.1:${server.address().port}`),
);
