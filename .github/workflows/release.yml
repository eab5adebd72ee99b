# Makes a GitHub release of a tag such as v1.2.3, with the archives of scripts/release attached.
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: node scripts/packer/check.js "$GITHUB_REF_NAME"

  build:
    needs: check
    strategy:
      matrix:
        include:
          - os: ubuntu-latest
          - os: macos-latest
            flags: --command-only
          - os: windows-latest
            flags: --command-only
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: rustup update stable --no-self-update
      - run: scripts/release ${{ matrix.flags }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: release
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --verify-tag --notes 'CHANGELOG.md has the changes and the upgrade steps.'
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
