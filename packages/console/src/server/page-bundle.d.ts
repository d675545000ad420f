// scripts/bundle-page.ts bundles ./page into the module that this file describes. The module is
// not committed, and this file lets a fresh clone pass the type check without it.

export const SCRIPT: string;
export const STYLE: string;
