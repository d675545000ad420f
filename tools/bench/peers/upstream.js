// The gateways' upstream. It sends fixed bytes, and does not parse what it is sent. A request that
// says "paced" gets a stream that never ends, with one delta every 20 ms. Bedrock's streaming
// route gets the same events in binary frames.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createTlsServer } from "node:https";

const { json, sse, opening, delta, bedrock, tls } = JSON.parse(process.argv[2]);
const [whole, streamed, paced] = [json, sse, delta].map((text) => Buffer.from(text));
const SSE = { "content-type": "text/event-stream", "request-id": "req_1" };
const binary = Buffer.from(bedrock, "base64");
const BINARY = { "content-type": "application/vnd.amazon.eventstream", "x-amzn-requestid": "1" };
const JSON_HEADERS = {
  "content-type": "application/json",
  "content-length": whole.length,
  "request-id": "req_1",
};
let deltas = 0;

function answer(request, response) {
  let first;
  request.on("data", (chunk) => {
    first ??= chunk.toString("latin1", 0, 1024);
  });
  request.on("end", () => {
    if (request.method === "GET") return response.end(`${deltas}`);
    if (request.url.endsWith("-stream")) return response.writeHead(200, BINARY).end(binary);
    if (!/"stream": ?true/.test(first)) return response.writeHead(200, JSON_HEADERS).end(whole);
    if (!first.includes("paced")) return response.writeHead(200, SSE).end(streamed);
    response.writeHead(200, SSE).write(opening);
    const timer = setInterval(() => {
      deltas++;
      response.write(paced);
    }, 20);
    response.on("close", () => clearInterval(timer));
  });
}

const server = tls
  ? createTlsServer({ cert: readFileSync(tls.cert), key: readFileSync(tls.key) }, answer)
  : createServer(answer);
server.keepAliveTimeout = 600_000;
server.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }, () =>
  console.log(`listening on http${tls ? "s" : ""}://127.0.0.1:${server.address().port}`),
);
