#!/usr/bin/env bash
# What release 0.2 left behind, in each state that a job's folder can be in.
# shellcheck source=test/scripts/common.sh
. "$SOURCE/test/scripts/common.sh"
program logger test/frozen/0.2/logger.c
whole="1 2 3 4 5 6 7 8 "

thaw() {
    rm -rf checkpoints local
    cp -r --no-preserve=mode "$SOURCE/test/frozen/0.2/states/$1"/* .
}

thaw unsaved
expect 0 "from step 0" ./logger 8 close
same "$(cat log)" "$whole"

thaw superseded
expect 0 "from step 4" ./logger 8 close
same "$(cat log)" "$whole"

thaw copied
expect 0 "from step 4" ./logger 8 finish
same "$(cat log)" "$whole"

# It was killed within `finish`.
thaw finishing
expect 0 "from step 0" ./logger 8 close
same "$(cat log)" "1 2 3 4 5 $whole"

# Its index lists only the first of the node's checkpoints.
thaw local
expect 0 "from step 6" ./logger 8 close --mca crs_base_local_dir local --mca crs_base_node a --mca redundancy none
same "$(cat log)" "$whole"
