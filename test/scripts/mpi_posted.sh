#!/usr/bin/env bash
# Receives that stay posted are stored, and a restart that posts something else is told so.
# shellcheck source=test/scripts/common.sh
. "$SOURCE/test/scripts/common.sh"
use_mpi
mpi_program posted test/mpi/posted.c

THREADS=1 expect 0 "" ranks 2 ./posted take --mca crs staged
afresh expect 0 "" ranks 2 ./posted take
expect 0 "" ranks 2 ./posted again --mca crs_base_keep 9
for number in 3 4 5; do
    expect 0 "" ranks 2 ./posted again --mca crs_base_keep 99 --mca crs_base_restart $number
done
expect 9 "it holds messages in flight" ranks 3 ./posted again

expect 0 "made a receive of 8 bytes from rank 1 with tag 2 on ring" ranks 2 ./posted tag
for mistake in size order probe blocking; do
    expect 0 "first post again, in their order" ranks 2 ./posted $mistake
done
expect 0 "resuming" ranks 2 ./posted late
! ranks 2 ./posted fatal 2>err || fail "the job outlived its mistake"
grep -q "first post again" err

afresh expect 0 "" ranks 2 ./posted listen
expect 0 "resuming from checkpoint 1" ranks 3 ./posted listen

mpi_program unclaimed test/mpi/unclaimed.c
afresh expect 0 "receive it before closing" ranks 2 ./unclaimed stop
expect 0 "resuming from checkpoint 1" ranks 2 ./unclaimed unnamed
expect 0 "resuming from checkpoint 1" ranks 2 ./unclaimed named

# The frozen files, which hold a catalog too.
mpi_program frozen test/frozen/solver.c
afresh cp -r --no-preserve=mode "$SOURCE"/test/frozen/catalog/* .
expect 0 "step 7, cells 1 11, routed-0, heard 41 from 1 with tag 5" ranks 2 ./frozen
same "$(cat log)" saved
