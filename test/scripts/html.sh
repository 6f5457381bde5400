#!/usr/bin/env bash
# The page, as a browser sees it.
# shellcheck source=test/scripts/common.sh
. "$SOURCE/test/scripts/common.sh"
needs chromium
program regions test/fixtures/regions.c
expect 0 "" opalite run -o p.html -- ./regions '</script><b id=x>"' solve
browser=(chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync --user-data-dir="$PWD/browser")
[ "$(id -u)" != 0 ] || browser+=(--no-sandbox)
expect 0 'data-tip="solve: ' timeout 120 "${browser[@]}" --dump-dom "file://$PWD/p.html"
grep -qF '&lt;/script&gt;&lt;b id=x&gt;"</td>' out
grep -q '<svg viewBox' out
same "$(grep -c '<b id="x"' out)" 0
