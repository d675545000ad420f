import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { connectHttp } from "@zerolayer/wire/upstream";
import { expect, onTestFinished, test } from "vitest";

async function start(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `127.0.0.1:${server.address().port}`;
}

/** An upstream, and a proxy that connects only to it, unless `refusal` says what else to do. */
async function setUp(refusal) {
  const seen = [];
  const upstream = await start(
    createServer((request, response) => {
      seen.push(request.headers);
      response.end("Hello");
    }),
  );
  const tunnels = [];
  const proxy = await start(
    createServer().on("connect", ({ url, headers }, socket) => {
      tunnels.push({ url, authorization: headers["proxy-authorization"] });
      socket.on("error", () => {});
      if (refusal) return refusal(socket);
      const onward = connect(Number(upstream.split(":")[1]), "127.0.0.1").on("error", () => {});
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      socket.pipe(onward).pipe(socket);
    }),
  );
  return { upstream, proxy, tunnels, seen };
}

async function ask(url, options) {
  const { send, close } = connectHttp(new URL(url), options);
  onTestFinished(close);
  const origin = { signal: new AbortController().signal, onLeave() {} };
  const request = { method: "POST", url: "/v1/messages", headers: {}, body: Buffer.from("{}") };
  await send({ ...request, origin });
  return `${(await send({ ...request, origin })).body}`;
}

test("`proxy` overrides the environment, and only the proxy sees its password", async () => {
  const { upstream, proxy, tunnels, seen } = await setUp();
  const options = { proxy: `http://me:p%40ss@${proxy}`, env: { NO_PROXY: "*" } };
  expect(await ask(`http://${upstream}`, options)).toBe("Hello");
  expect(tunnels[0]).toEqual({ url: upstream, authorization: `Basic ${btoa("me:p@ss")}` });
  expect(seen[0].host).toBe(upstream);
  expect(seen[0]).not.toHaveProperty("proxy-authorization");
});

test.each([
  [{ HTTP_PROXY: "http://$proxy" }, true],
  [{ http_proxy: " $proxy " }, true],
  [{ HTTP_PROXY: "$proxy", NO_PROXY: "example.com" }, true],
  [{ HTTP_PROXY: "$proxy", NO_PROXY: "example.com, 127.0.0.1" }, false],
  [{ HTTP_PROXY: "$proxy", no_proxy: "*" }, false],
  [{ HTTP_PROXY: "" }, false],
  [{ HTTPS_PROXY: "$proxy" }, false],
])("under %j, an http upstream is proxied: %s", async (given, isProxied) => {
  const { upstream, proxy, tunnels } = await setUp();
  const env = JSON.parse(JSON.stringify(given).replace("$proxy", proxy));
  expect(await ask(`http://${upstream}`, { env })).toBe("Hello");
  expect(tunnels.length > 0).toBe(isProxied);
});

test("HTTPS_PROXY applies to an https upstream, and a refusal names the proxy", async () => {
  const { upstream, proxy, tunnels } = await setUp((socket) =>
    socket.end("HTTP/1.1 407 Who\r\ncontent-length: 0\r\n\r\n"),
  );
  await expect(ask(`https://${upstream}`, { env: { HTTPS_PROXY: proxy } })).rejects.toMatchObject({
    status: 502,
    message: "The proxy refused to connect to the upstream (407). Nothing was sent.",
  });
  expect(tunnels.map(({ url }) => url)).toEqual([upstream]);
});

test("a proxy that hangs up fails the request", async () => {
  const { upstream, proxy, seen } = await setUp((socket) => socket.destroy());
  await expect(ask(`http://${upstream}`, { proxy })).rejects.toThrow(
    /^The connection to the proxy failed \(\w+\)\. Nothing was sent\.$/,
  );
  expect(seen).toEqual([]);
});

test.each([
  "ftp://me:secret@127.0.0.1",
  "me:secret%@127.0.0.1",
  "me:1#secret@127.0.0.1",
  "http://",
])("the proxy %s is refused at once, and is not quoted", (HTTPS_PROXY) => {
  const open = () => connectHttp(new URL("https://127.0.0.1"), { env: { HTTPS_PROXY } });
  expect(open).toThrow(/^HTTPS_PROXY must be an http or https URL(?!.*secret)/);
});
