name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

env:
  # Pinned, since each new clippy has new lints, and each new compiler gives other hashes.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  tarball:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default
      - name: The tag names the package's version
        run: test "v$(node -p 'require("./package.json").version')" = "$GITHUB_REF_NAME"
      - run: ./build.sh test
      - run: npm pack
      - run: gh release create "$GITHUB_REF_NAME" isomines-*.tgz --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
