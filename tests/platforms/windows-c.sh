#!/usr/bin/env bash
# Builds and installs the C library with MinGW, and runs its tests and an example under wine.
set -euo pipefail
target=x86_64-pc-windows-gnu
out=$PLATFORMS_OUT/c
export PATH="$OLDEST_RUST_PREFIX/bin:$PATH" CARGO_INCREMENTAL=0 WINEPATH="$out/installed/bin"
export CC=x86_64-w64-mingw32-gcc CXX=x86_64-w64-mingw32-g++
run() { tests/platforms/run.sh $target "$@"; }

# The compilers' own libraries go into each program, as wine would not find them.
cross=(--log-level=warning -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_EXE_LINKER_FLAGS=-static)
"$CMAKE" "${cross[@]}" -S . -B "$out/build" -DMOVETEXT_CARGO_PROFILE=dev \
  -DMOVETEXT_CARGO_TARGET=$target -DMOVETEXT_CARGO_TARGET_DIR="$PLATFORMS_OUT"
env -u CC -u CXX "$CMAKE" --build "$out/build"
"$CMAKE" --install "$out/build" --prefix "$out/installed" >/dev/null

for shared in OFF ON; do
  "$CMAKE" "${cross[@]}" -S bindings-c/examples -B "$out/shared-$shared" \
    -DCMAKE_PREFIX_PATH="$out/installed" -DBUILD_SHARED_LIBS=$shared
  "$CMAKE" --build "$out/shared-$shared" --target check >/dev/null
  run "$out/shared-$shared/check.exe" tests/samples/fischer-spassky.pgn | grep 85
done

flags=(-Wall -Wextra -Werror -static -I"$out/installed/include")
library=$out/installed/lib/libmovetext.dll.a
$CC -std=c99 "${flags[@]}" bindings-c/tests/ownership.c "$library" -o "$out/ownership.exe"
run "$out/ownership.exe"
$CXX -std=c++17 "${flags[@]}" -Wa,-mbig-obj -isystem "$JSON_HEADERS" \
  bindings-c/tests/conformance/main.cpp "$library" -o "$out/conformance.exe"
run "$out/conformance.exe" "$out/conformance.pgn"
# windows.h goes first, since its macros are what a header can clash with.
$CXX -std=c++17 "${flags[@]}" -include windows.h bindings-c/tests/classes.cpp "$library" -o "$out/classes.exe"
run "$out/classes.exe" "$out/classes-files"
