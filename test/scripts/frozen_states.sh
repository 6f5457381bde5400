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

# Release 0.1 took a variable in a file's path for a part of its name.
export RUN=expanded
# shellcheck disable=SC2016,SC2088
for written in '$RUN/a' '~/${RUN}'; do
    thaw copied
    literal=${written/#\~/$HOME}
    mkdir -p "$(dirname "$literal")"
    mv checkpoints "$literal"
    echo "crs_base_dir = $written" >run.conf
    refuses 1 "has checkpoints in the folder that is literally '$literal/frozen'" ./logger 8 close --tune run.conf
    echo "crs_base_dir = '$written'" >quoted.conf
    expect 0 "from step 4" ./logger 6 close --tune quoted.conf
    expanded=$(opalite info --changed --tune run.conf | sed -n 's/^crs_base_dir = //p')
    mkdir -p "$expanded"
    mv "$literal/frozen" "$expanded"
    expect 0 "from step 6" ./logger 8 close --tune run.conf
done
