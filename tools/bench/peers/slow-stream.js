// An upstream whose streams stay open, with a delta every second.
import { createServer } from "node:http";

const [head, delta] = process.argv.slice(2);

const server = createServer((request, response) => {
  request.resume();
  response.writeHead(200, { "content-type": "text/event-stream" }).write(head);
  const timer = setInterval(() => response.write(delta), 1000);
  response.on("close", () => clearInterval(timer));
});
server.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }, () =>
  console.log(`listening on http://127.0.0.1:${server.address().port}`),
);
