import { fileURLToPath } from "node:url";
import { conformance } from "../src/suite.ts";

const driver = fileURLToPath(new URL("../drivers/typescript.ts", import.meta.url));

conformance(() => [process.execPath, "--import=tsx", "--conditions=@zerolayer/source", driver]);
