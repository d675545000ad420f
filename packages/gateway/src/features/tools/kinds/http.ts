import { validateHeaderName, validateHeaderValue } from "node:http";
import { MIMEType } from "node:util";
import type { HttpToolMethod } from "@zerolayer/schema/gateway";
import { stringify } from "@zerolayer/wire/json/document";
import { Agent, type Dispatcher } from "undici";
import { exactly } from "../../../core/exact.ts";
import { describeBytes } from "../results/media.ts";
import { type Invoke, MAX_READ_BYTES, type Output } from "../tool.ts";
import { Address } from "./address.ts";

interface Endpoint {
  url: string;
  method: HttpToolMethod;
  headers: Record<string, string>;
  query: Record<string, string>;
}

const MEDIA = /^(image\/(?!svg)|audio\/|video\/|application\/(pdf|zip|gzip))/;

/** Pools connections, and follows no redirect. Each tool has its own time limit. */
export function createAgent(): Agent {
  return new Agent({ headersTimeout: 0, bodyTimeout: 0 });
}

export function httpTool(endpoint: Endpoint, agent: Agent): Invoke {
  const { method } = endpoint;
  const address = new Address(endpoint.url, endpoint.query);
  const hasBody = method !== "GET" && method !== "DELETE";
  const headers: Record<string, string> = hasBody ? { "content-type": "application/json" } : {};
  for (const [name, value] of Object.entries(endpoint.headers)) {
    validateHeaderName(name);
    validateHeaderValue(name, value);
    headers[name.toLowerCase()] = value;
  }
  const inAddress = Object.fromEntries([...address.names].map((name) => [name, undefined]));

  return async (input, { signal, trace }) => {
    const exact = exactly(input);
    const others = Object.entries(exact).filter(([name]) => !address.names.has(name));
    const url = address.fill(exact, hasBody ? [] : others);
    const body = hasBody ? stringify({ ...input, ...inAddress }) : null;
    const { origin, pathname, search } = url;
    try {
      const path = pathname + search;
      const request = { origin, path, method, headers: { ...headers, ...trace }, body, signal };
      return await read(await agent.request(request), url);
    } catch (error) {
      // The code alone is shown, since a message may name addresses that callers should not learn.
      const { code, name } = error as NodeJS.ErrnoException;
      throw new Error(`The connection to the tool failed (${code ?? name}).`);
    }
  };
}

async function read(response: Dispatcher.ResponseData, url: URL): Promise<Output> {
  const { statusCode: status, headers, body } = response;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_READ_BYTES) break;
  }
  if (status >= 300 && status < 400) {
    const text = `HTTP ${status}: the tool answered with a redirect, which is not followed.`;
    return { texts: [text], isError: true };
  }

  const bytes = Buffer.concat(chunks).subarray(0, MAX_READ_BYTES);
  const type = String(headers["content-type"] ?? "");
  const text = MEDIA.test(type) ? undefined : decoderFor(type).decode(bytes);
  const isError = status >= 400;
  const isCut = size > MAX_READ_BYTES;
  const lead = isError ? [`HTTP ${status}`] : [];
  if (text !== undefined && !text.includes("\0")) return { texts: [...lead, text], isError, isCut };
  const length = isCut ? Number(headers["content-length"]) || Infinity : size;
  return { texts: [...lead, describeBytes(bytes, { type, address: url.href, length })], isError };
}

function decoderFor(contentType: string): TextDecoder {
  try {
    return new TextDecoder(new MIMEType(contentType).params.get("charset") ?? "utf-8");
  } catch {
    return new TextDecoder();
  }
}
