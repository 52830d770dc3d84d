name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  tarball:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: The tag names the package's version
        run: test "v$(node -p 'require("./package.json").version')" = "$GITHUB_REF_NAME"
      - run: ./build.sh test
      - run: npm pack
      - run: gh release create "$GITHUB_REF_NAME" isomines-*.tgz --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
