import type { LocalPackage } from "../../cli/src/local.ts";
import * as local from "../src/index.ts";

// The CLI is compiled without this package. This fails to compile where the two disagree.
local satisfies LocalPackage<local.Download, local.Explanation>;
