#!/usr/bin/env bash
# Kills a job at seeded random moments; it must end with the undisturbed answer. KILLS sets how often.
# shellcheck source=test/scripts/common.sh
. "$SOURCE/test/scripts/common.sh"
use_mpi
mpi_program halo test/mpi/halo.c -O2
RANDOM=1 kills=0 resumed=0 in_writes=0 in_restores=0

# Each rank leaves its process id, so that exactly those are killed.
# shellcheck disable=SC2016
noted=(sh -c 'echo $$ >>pids; exec "$@"' sh)
has_started() { [ "$(wc -l <pids)" = 2 ] && [ -n "$(find checkpoints -name 'opalite-run-*' -newer pids)" ]; }
is_over() { has_started || ! kill -0 "$1"; }

# survive KILLS COMMAND...
survive() {
    local until=$((kills + $1)) expected status stores=(direct staged)
    shift
    expected=$(ranks 2 "$@" | sort)
    while :; do
        : >pids
        ranks 2 "${noted[@]}" "$@" --mca crs "${stores[RANDOM % 2]}" --mca crs_base_interval 5ms >out 2>err &
        await is_over $!
        if ((kills < until)); then
            ((RANDOM % 4 == 0)) || sleep "0.$(printf %03d $((RANDOM % 150)))"
            mapfile -t victims <pids
            ((RANDOM % 2)) || victims=("${victims[RANDOM % 2]}")
            kill -KILL "${victims[@]}" 2>/dev/null || true
        fi
        status=0
        wait $! || status=$?
        ! grep -e damaged -e "^heat: [^r]" err || fail "a restart found fault with its checkpoints"
        ! grep -q "resuming from" err || ((++resumed))
        if ((status == 0)); then
            same "$(sort out)" "$expected"
            ((kills < until)) || break
        else
            ((++kills <= until)) || fail "it failed by itself: $(cat out err)"
            [ -z "$(find checkpoints -name '*.tmp' -newer pids)" ] || ((++in_writes))
            grep -q "resuming from" err || [ -z "$(find checkpoints -name manifest ! -newer pids)" ] || ((++in_restores))
        fi
    done
}

survive "${KILLS:-8}" ./halo 1200 500
mpi_program ring test/usage/ring.c
expected=$(ranks 2 ./ring | sort)
ranks 2 "${noted[@]}" ./ring --mca crs_base_interval 20ms >/dev/null 2>&1 &
await sh -c 'ls checkpoints/ring/*/manifest >/dev/null'
kill -KILL "$(tail -1 pids)"
wait $! || true
expect 0 "resuming from checkpoint" ranks 2 ./ring
same "$(sort out)" "$expected"
echo "$kills kills: $in_writes while writing and $in_restores while restoring; $resumed runs resumed"
((resumed > 0))

# A checkpoint at every call changes nothing, and a stopped job goes on where it was.
same "$(ranks 3 ./halo 30 40 --mca crs_base_every_call true)" "$(ranks 3 ./halo 30 40)"
ranks 2 ./halo 1200 500 --mca crs_base_request_interval 1ms >/dev/null 2>&1 &
await opalite checkpoint request checkpoints/heat --stop
expect 75 "" wait $!
expect 0 "resumed at step" ranks 2 ./halo 1200 500
same "$(cat out)" "$(ranks 2 ./halo 1200 500)"
