# Builds every package, tries the wheels and addons where they are to run, and drafts a release.
# It publishes to no registry: see docs/releasing.md.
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

jobs:
  prebuilt:
    strategy:
      fail-fast: false
      matrix:
        # An addon needs a glibc as new as its builder's, so Linux uses the oldest runners.
        os: [ubuntu-22.04, ubuntu-22.04-arm, macos-15-intel, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal

      - name: Build and try the addon
        run: |
          npm ci
          node -e 'assert.equal(require(".").checkPgnSync("tests/samples/fischer-spassky.pgn").plies, 85)'
      - uses: actions/upload-artifact@v4
        with:
          name: addon-${{ matrix.os }}
          path: bindings-node/dist/*.node
          if-no-files-found: error

      - run: python tests/release/notices.py python bindings-python/python/movetext/THIRD-PARTY-NOTICES.txt
      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          # Its own folder, since on Linux the wheel is built in a container with an older glibc.
          args: --release --locked --target-dir target/wheel --out dist
          manylinux: "2_28"
          rust-toolchain: ${{ env.RUSTUP_TOOLCHAIN }}
      - name: Try the wheel
        run: |
          python -m pip install dist/*.whl
          python -I -c 'import movetext; assert movetext.check_pgn("tests/samples/fischer-spassky.pgn").plies == 85'
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.os }}
          path: dist/*.whl
          if-no-files-found: error

  packages:
    needs: prebuilt
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - if: github.ref_type == 'tag'
        run: python tests/release/version.py "$GITHUB_REF_NAME"

      # One npm package holds every addon, and loads the one for its platform.
      - uses: actions/download-artifact@v5
        with:
          pattern: addon-*
          merge-multiple: true
          path: bindings-node/dist
      - run: make dist test-install

      - name: Drop this runner's own wheel, which needs its glibc
        run: rm dist/*.whl
      - uses: actions/download-artifact@v5
        with:
          pattern: wheel-*
          merge-multiple: true
          path: dist
      - run: make check-packages
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: dist

  draft:
    if: github.ref_type == 'tag'
    needs: packages
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: packages
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/movetext-* --draft --verify-tag --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
