import { readFile, writeFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { type Command, Option } from "@commander-js/extra-typings";
import { ZerolayerError } from "@zerolayer/wire";
import { decodeText, isObject, parseExact } from "@zerolayer/wire/json";
import { EXIT } from "../exit.ts";

const SECRET_VARIABLE = "ZEROLAYER_SIGNING_SECRET";
const FILE_HELP = "a file, or - for standard input";

export function addEnvelope(program: Command): void {
  const envelope = program.command("envelope").description("make and read signed, binary requests");
  const secret = new Option(
    "--secret <text>",
    "the key's signing secret; prefer the variable, as other users can see flags",
  ).env(SECRET_VARIABLE);

  envelope
    .command("encode")
    .description("print a JSON request as an envelope, with the time and a new nonce")
    .argument("[file]", FILE_HELP, "-")
    .option("--gzip", "compress it; send it with content-encoding: gzip")
    .option("--headers <file>", "sign it, and write its headers here for curl's -H @FILE")
    .addOption(secret)
    .action(async (file, { gzip = false, headers, secret }) => {
      const { envelopeHeaders, toEnvelope } = await import("@zerolayer/wire/envelope");
      const request = parseExact(decodeText(await read(file)));
      if (!isObject(request)) throw unusable("The request must be one JSON object.");
      if (process.stdout.isTTY) throw unusable("An envelope is binary. Redirect it: > body.bin");
      const body = await toEnvelope(request, { gzip });
      if (headers) {
        const entries = Object.entries(await envelopeHeaders(body, required(secret)));
        await writeFile(headers, entries.map(([name, value]) => `${name}: ${value}\n`).join(""));
      }
      process.stdout.write(body);
    });

  envelope
    .command("decode")
    .description("print an envelope, gzipped or not, as JSON")
    .argument("[file]", FILE_HELP, "-")
    .option("--signature <hex>", "check this signature first, and exit with 1 if it is wrong")
    .addOption(secret)
    .action(async (file, { signature, secret }) => {
      const { envelopeToJson, verify } = await import("@zerolayer/wire/envelope");
      const body = await read(file);
      if (signature === undefined || (await verify(body, signature, required(secret)))) {
        console.log(await envelopeToJson(body));
        return;
      }
      console.error("The signature does not match. The body or the secret is another.");
      process.exitCode = EXIT.findings;
    });

  envelope
    .command("sign")
    .description("print the X-Request-Signature of a body, binary or JSON")
    .argument("[file]", FILE_HELP, "-")
    .addOption(secret)
    .action(async (file, options) => {
      const { sign } = await import("@zerolayer/wire/envelope");
      const key = required(options.secret);
      console.log(await sign(await read(file), key));
    });
}

function read(file: string): Promise<Uint8Array> {
  return file === "-" ? buffer(process.stdin) : readFile(file);
}

function required(secret: string | undefined): string {
  if (secret) return secret;
  throw unusable(`There is no signing secret. Set ${SECRET_VARIABLE}, or pass --secret.`);
}

function unusable(message: string): ZerolayerError {
  return new ZerolayerError("invalid_usage", message);
}
