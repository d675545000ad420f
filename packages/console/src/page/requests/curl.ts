import type { SentRequest } from "@zerolayer/schema/console";

/** It takes the key from the environment, as the SDKs do, and otherwise shows where one goes. */
// biome-ignore lint/suspicious/noTemplateCurlyInString: the shell expands it
const KEY_PLACEHOLDER = "${ANTHROPIC_API_KEY:-YOUR_KEY}";

/** Linux allows 128 KiB in one argument, and a UTF-16 unit is at most three bytes. */
const MAX_ARGUMENT = 40_000;

/** They describe one connection, one encoding of the body or one client, and not the request. */
const INCIDENTAL =
  /^(host|connection|keep-alive|te|trailer|upgrade|expect|via|forwarded|origin|referer|user-agent|(transfer|content|accept)-encoding|content-(length|type)|accept(-language)?|x-api-key|x-request-signature|(proxy|sec|x-forwarded|x-stainless)-.*)$/;

/** A terminal would act on these when they are pasted. */
const CONTROL = /[^\P{Cc}\n]/u;

function quote(text: string): string {
  return /^[\w./:-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

/** Spells a text for `printf %b`, with no control characters but line ends. */
function escapeForPrintf(text: string): string {
  const octal = (char: string): string =>
    [...new TextEncoder().encode(char)]
      .map((byte) => `\\0${byte.toString(8).padStart(3, "0")}`)
      .join("");
  return text.replaceAll("\\", "\\\\").replace(new RegExp(CONTROL, "gu"), octal);
}

/** Whether the console has all that is needed to send a request again. */
export function canRepeat({ method, headers, body, truncated }: SentRequest): boolean {
  const isUpload = /^multipart\//i.test(headers["content-type"] ?? "");
  return !truncated && !isUpload && (body !== undefined || method !== "POST");
}

/**
 * A command for a POSIX shell that sends a request to `baseUrl`, with the same bytes in its body.
 * The shell expands nothing in it but `key`.
 */
export function curlCommand(baseUrl: string, sent: SentRequest, key = KEY_PLACEHOLDER): string {
  const { method, headers, body } = sent;
  const hopByHop = (headers.connection ?? "").toLowerCase().split(/\s*,\s*/);
  const kept = Object.entries(headers).filter(
    ([name, value]) =>
      !INCIDENTAL.test(name) && !hopByHop.includes(name) && !value.includes("[redacted]"),
  );
  if (body) kept.push(["content-type", "application/json"]);

  const url = baseUrl + sent.url.replace(/^\/?/, "/").replace(/\p{Cc}/gu, encodeURIComponent);
  const start = ["curl"];
  if (/[[\]{}]/.test(url)) start.push("--globoff");
  if (method === "HEAD") start.push("--head");
  else if (method !== (body ? "POST" : "GET")) start.push("-X", quote(method));
  const lines = [
    [...start, quote(url)].join(" "),
    `-H "x-api-key: ${key}"`,
    // `name;` is how curl is told to send an empty header.
    ...kept.map(([name, value]) => {
      return `-H ${quote(value ? `${name}: ${value.replace(/\p{Cc}/gu, " ")}` : `${name};`)}`;
    }),
  ];
  if (body && (body.length > MAX_ARGUMENT || CONTROL.test(body))) {
    // `printf` is built into the shell, so its argument may have any length.
    lines[0] = `printf %b ${quote(escapeForPrintf(body))} | ${lines[0]}`;
    lines.push("--data-binary @-");
  } else if (body) lines.push(`--data-raw ${quote(body)}`);
  return lines.join(" \\\n  ");
}
