import { serve } from "../thread/serve.ts";
import { loadEngine } from "./engine.ts";

await serve(loadEngine);
