#!/bin/sh
# Becomes Node's Windows build. Under Wine it cannot write to a Unix pipe, so its output goes through files.
out=$(mktemp -p "$WINEPREFIX") err=$(mktemp -p "$WINEPREFIX")
tail -f -n +1 -s 0.1 --pid $$ "$out" &
tail -f -n +1 -s 0.1 --pid $$ "$err" >&2 &
exec wine "$WINDOWS_NODE" "$@" </dev/null >"$out" 2>"$err"
