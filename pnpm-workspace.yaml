packages:
  - packages/*
  - tools/*
  - examples/*
  # Its runtime is large, so it has a lock file of its own. `npm run setup:local` installs it.
  - "!packages/local"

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
