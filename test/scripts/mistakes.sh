#!/usr/bin/env bash
# Seeded histories of users' mistakes. FIRST_SEED and HISTORIES say which.
# shellcheck source=test/scripts/common.sh
. "$SOURCE/test/scripts/common.sh"
needs python3
program solver test/mistakes/solver.c -I"$SOURCE" "$SOURCE/test/support/cluster.c"
python3 -B "$SOURCE/test/mistakes/generate.py" solver "${FIRST_SEED:-1}" "${HISTORIES:-36}"
