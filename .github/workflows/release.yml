# Builds every package, tries each program where it is to run, and drafts a release. It publishes to no
# registry: see docs/releasing.md. The steps' logic is in tests/platforms/release.mk.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95.0"
  PYTHON: python
  PYTHONUTF8: "1"

jobs:
  prebuilt:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs a glibc as new as its builder's.
          - { os: ubuntu-24.04, container: quay.io/pypa/manylinux_2_28_x86_64 }
          - { os: ubuntu-24.04-arm, container: quay.io/pypa/manylinux_2_28_aarch64 }
          - { os: macos-26 }
          - { os: macos-26-intel }
          - { os: windows-2025 }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v6
      - if: matrix.container
        run: echo /opt/python/cp311-cp311/bin >>"$GITHUB_PATH"
      - if: ${{ !matrix.container }}
        uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: dtolnay/rust-toolchain@master
        with:
          toolchain: ${{ env.RUSTUP_TOOLCHAIN }}
      - if: runner.os == 'Windows'
        run: choco install make --no-progress
      - run: make test-before-release prebuilt
      - uses: actions/upload-artifact@v7
        with:
          name: prebuilt-${{ matrix.os }}
          path: dist/prebuilt
          if-no-files-found: error

  static:
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target ${{ matrix.target }}
      - run: sudo apt-get update -qq && sudo apt-get install -qq musl-tools
      - run: make dist-command COMMAND_TARGET=${{ matrix.target }} NOTICE=/usr/share/doc/musl/copyright
        env:
          TARGET_CC: musl-gcc
      - uses: actions/upload-artifact@v7
        with:
          name: prebuilt-${{ matrix.target }}
          path: dist
          if-no-files-found: error

  packages:
    needs: [prebuilt, static]
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      # Before npm 11, packing builds again even when told to ignore scripts.
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Install micromamba, which fetches the tools for WebAssembly
        run: |
          conda create --yes --quiet --prefix "$RUNNER_TEMP/mamba" --override-channels --channel conda-forge micromamba
          sudo ln -s "$RUNNER_TEMP/mamba/bin/micromamba" /usr/local/bin
      - if: github.ref_type == 'tag'
        run: python tests/release/version.py "$GITHUB_REF_NAME"
      - run: make dist test-install
      - uses: actions/download-artifact@v8
        with:
          pattern: prebuilt-*
          merge-multiple: true
          path: dist/prebuilt
      - run: make assemble
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: dist/movetext-*

  draft:
    if: github.ref_type == 'tag'
    needs: packages
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: packages
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/movetext-* --draft --verify-tag --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
