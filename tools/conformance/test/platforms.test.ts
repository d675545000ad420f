import { fileURLToPath } from "node:url";
import { conformanceOnPlatforms } from "../src/suite.ts";

const driver = fileURLToPath(new URL("../drivers/typescript.ts", import.meta.url));

conformanceOnPlatforms([
  process.execPath,
  "--import=tsx",
  "--conditions=@zerolayer/source",
  driver,
]);
