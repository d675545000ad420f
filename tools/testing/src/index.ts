export * from "./browser.ts";
export * from "./cli.ts";
export * from "./fixtures.ts";
export * from "./go.ts";
export * from "./paths.ts";
export * from "./port.ts";
export * from "./shell.ts";
export * from "./temp.ts";
