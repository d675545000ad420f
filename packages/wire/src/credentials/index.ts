// Finds the credentials in a request, so that no journal, recording or page shows them.
export { blankAddress, REDACTED } from "./address.ts";
export { blankBody } from "./body.ts";
export { isSecretHeader, redactHeaders } from "./headers.ts";
export { type Scrub, scrubberFor } from "./scrub.ts";
