packages:
  - packages/*
  - tools/*
  - examples/*
  # Its runtime is large, so it has a lock file of its own. `npm run setup:local` installs it.
  - "!packages/local"

# Their binaries arrive as optional dependencies, so their install scripts have nothing to do.
ignoredBuiltDependencies:
  - "@bufbuild/buf"
  - esbuild

# `npm start` must not stop to ask after someone has run `npm install` here.
confirmModulesPurge: false
updateNotifier: false

# Tests find `@zerolayer/testing` from any package. The root cannot depend on it, since npm, which
# installs the root from a git URL, does not understand `workspace:`.
publicHoistPattern:
  - "@zerolayer/testing"
