// The least that any gateway must do: parse the body, send it on, and pipe the answer back.
import { createServer } from "node:http";
import { Pool } from "undici";

const upstream = new Pool(process.argv[2]);

const server = createServer((request, response) => {
  const chunks = [];
  request.on("data", (chunk) => chunks.push(chunk));
  request.on("end", () => {
    const body = Buffer.concat(chunks);
    JSON.parse(body.toString());
    const answer = ({ statusCode, headers }) =>
      response.writeHead(statusCode, { "content-type": headers["content-type"] });
    upstream
      .stream({ method: "POST", path: request.url, body }, answer)
      .catch(() => response.destroy());
  });
});
server.listen(0, "127.0.0.1", () =>
  console.log(`listening on http://127.0.0.1:${server.address().port}`),
);
