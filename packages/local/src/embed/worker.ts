import { serve } from "../thread/serve.ts";
import { loadEncoder } from "./encoder.ts";

await serve(loadEncoder);
