#!/bin/sh
# Runs a program that was built for another platform.
#
#     tests/platforms/run.sh TARGET PROGRAM [ARGUMENT...]
target=$1
shift
case $target in
  aarch64-unknown-linux-gnu) exec qemu-aarch64 -L /usr/aarch64-linux-gnu "$@" ;;
  # The kernel runs it, since qemu would open a large file for a program that did not ask to.
  i686-unknown-linux-gnu) exec /usr/i686-linux-gnu/lib/ld-linux.so.2 --library-path /usr/i686-linux-gnu/lib "$@" ;;
  x86_64-pc-windows-gnu) LC_ALL=C.UTF-8 WINEDEBUG=-all WINEPREFIX=$PLATFORMS_OUT/wine exec wine "$@" ;;
  *) exec "$@" ;;
esac
