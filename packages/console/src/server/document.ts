import { createHash } from "node:crypto";
import { SCRIPT, STYLE } from "./page-bundle.js";

const ICON = encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><circle cx="8" cy="8" r="5.5" fill="none" stroke="#5b5bd6" stroke-width="3"/></svg>',
);

export const DOCUMENT: string = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>zerolayer console</title>
<link rel="icon" href="data:image/svg+xml,${ICON}">
<style>${STYLE}</style>
<body>
<noscript>The console needs JavaScript.</noscript>
<script type="module">${SCRIPT}</script>
`;

const hashOf = (text: string): string =>
  `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** Only this script and this style run, no string can become markup, and images are inline. */
export const POLICY: string = [
  "default-src 'none'",
  `script-src ${hashOf(SCRIPT)}`,
  `style-src ${hashOf(STYLE)}`,
  "connect-src 'self'",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join("; ");
