#!/usr/bin/env bash
# Compiles Rust's standard library for a target of which conda-forge has no build, and installs it.
#
#     tests/platforms/build-std.sh RUST_PREFIX TARGET
set -euo pipefail
prefix=$1 target=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

export PATH="$prefix/bin:$PATH" RUSTC_BOOTSTRAP=1 CARGO_TARGET_DIR=$work CARGO_PROFILE_RELEASE_OPT_LEVEL=1
cargo init --quiet --lib --vcs none --name empty
cargo build --quiet --release --target "$target" -Z build-std=std,panic_abort,test
mkdir -p staged/lib
cp "$target"/release/deps/*.rlib staged/lib
rm staged/lib/libempty-*

if [[ $target == *-windows-gnu ]]; then
  for object in rsbegin rsend; do
    rustc --target "$target" --emit obj -o staged/lib/$object.o "$prefix/lib/rustlib/src/rust/library/rtstartup/$object.rs"
  done
fi
mv staged "$prefix/lib/rustlib/$target"
