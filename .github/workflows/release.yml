# Tests and packs a tagged version, and keeps the packages with the run. It publishes nothing.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  pack:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's packages, as root.
    container: golang:bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          # The compatibility check reads the schema of the last release.
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          # The single executable is a copy of this Node.
          node-version: 24
      - name: Check that the tag is the packages' version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node -p "require('./package.json').version")"
      - run: git config --global --add safe.directory "*"
      - run: apt-get update -qq && apt-get install -qq -y python3-venv python3-pip
      # .ci/deployment gets Helm and Compose with it.
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
        env:
          ZEROLAYER_TEST_GIT_INSTALL: "true"
      - run: npm run pack
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: dist/packages
