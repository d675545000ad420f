packages:
  - packages/*
  - tools/*
  - examples/*

# No dependency needs its install script, as binaries arrive as optional dependencies. The root's
# `prepare` is for npm, when it installs the CLI from a git URL, and itself runs pnpm.
ignoreScripts: true

# `npm start` must not stop to ask after someone has run `npm install` here.
confirmModulesPurge: false
updateNotifier: false

# Tests find `@zerolayer/testing` from any package. The root cannot depend on it, since npm, which
# installs the root from a git URL, does not understand `workspace:`.
publicHoistPattern:
  - "@zerolayer/testing"

# The last releases of @azure/identity's dependencies that run on Node 20, which the CLI bundles.
overrides:
  "@azure/abort-controller": 2.1.2
  "@azure/core-auth": 1.10.1
  "@azure/core-client": 1.10.2
  "@azure/core-rest-pipeline": 1.24.0
  "@azure/core-tracing": 1.3.1
  "@azure/core-util": 1.13.1
  "@azure/logger": 1.3.0
  "@typespec/ts-http-runtime": 0.3.6
