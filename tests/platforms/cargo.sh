#!/usr/bin/env bash
# Runs the oldest supported Cargo for another platform, whose programs then run here.
#
#     tests/platforms/cargo.sh TARGET COMMAND [ARGUMENT...]
#
# tasks.mk installs the tools, and says where they are.
set -euo pipefail
target=$1 command=$2
shift 2
here=$(cd "$(dirname "$0")" && pwd)

export PATH="$OLDEST_RUST_PREFIX/bin:$PATH" CARGO_TARGET_DIR=$PLATFORMS_OUT CARGO_INCREMENTAL=0
cargo=(cargo)
setting=CARGO_TARGET_$(tr a-z- A-Z_ <<<"$target")
export "${setting}_RUNNER=$here/run.sh $target"

case $target in
  aarch64-unknown-linux-gnu | i686-unknown-linux-gnu)
    export "${setting}_LINKER=${target/unknown-/}-gcc" "CC_${target//-/_}=${target/unknown-/}-gcc"
    ;;
  *-musl | *-darwin)
    export CARGO_ZIGBUILD_ZIG_PATH=$ZIG
    cargo=("$CARGO_ZIGBUILD")
    # zig has musl's start-up code, which a standard library that was built here lacks.
    [[ $target == *-darwin ]] || export "${setting}_RUSTFLAGS=-C link-self-contained=no"
    ;;
esac

exec "${cargo[@]}" "$command" --locked --target "$target" "$@"
