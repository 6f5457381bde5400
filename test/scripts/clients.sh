#!/usr/bin/env bash
# A cluster's file system: each mount is a client with locks of its own, and a cache of missing names.
# shellcheck source=test/scripts/common.sh disable=SC2016
. "$SOURCE/test/scripts/common.sh"
use_mpi
needs bindfs jq flock
[ "$(id -u)" = 0 ] || skip "mounts and namespaces need root"
if [ -z "${HAS_OWN_MOUNTS:-}" ]; then
    HAS_OWN_MOUNTS=1 unshare --mount bash "$SOURCE/test/scripts/clients.sh"
    exit
fi

mkdir server
for client in 0 1 2; do
    mkdir $client
    bindfs -o negative_timeout=600,attr_timeout=600 server $client || skip "there is no FUSE here"
done
trap 'kill $(jobs -p) 2>/dev/null || true; umount -l "$scratch"/[012]; rm -rf "$scratch"' EXIT
mpi_program poll test/mpi/poll.c
program logger test/frozen/0.2/logger.c
export OPALITE_MCA_crs_base_heartbeat=100ms OPALITE_MCA_crs_base_request_interval=10ms
rank='${OMPI_COMM_WORLD_RANK:-$PMI_RANK}'

# Another host, to whose kernel our processes mean nothing.
elsewhere() { unshare --pid --fork --mount-proc "$@"; }
# waiting CLIENT: a job that polls until it is stopped.
waiting() { ranks 1 sh -c 'echo $$ >pid; exec "$@"' sh ./poll wait --mca crs_base_dir "$1"; }
second=(timeout 60 "$MPIEXEC" -n 1 ./poll wait --mca crs_base_dir 1)

waiting 0 >polled &
await opalite checkpoint request server/job --wait
expect 9 "another job is using 1/job (process $(cat pid) on" "${second[@]}"
expect 9 "another job is using" elsewhere "${second[@]}"
expect 0 "Checkpoint 2 is committed" elsewhere opalite checkpoint request 2/job --wait
expect 0 "A job is running" elsewhere opalite checkpoint list 2/job

# One that is held up loses the folder to a job elsewhere, and learns of it.
held=$!
kill -STOP "$(cat pid)"
expect 1 "has not answered in time" opalite checkpoint request 2/job --wait --timeout 50ms --json
holds out '.outcome == "timeout"'
elsewhere "${second[@]}" >resumed &
await test -e server/job/opalite-owner/epoch-2
kill -CONT "$(cat pid)"
expect 9 "" wait $held
await opalite checkpoint request 2/job --stop --wait
wait $!
refuses 1 "no job is running" opalite checkpoint request 0/job

# NFS keeps the lock of a dead node. A lock with no dead owner behind it is release 0.2's.
expect 137 "" ./logger 3 kill
exec 9<checkpoints/frozen/opalite-lock
flock 9
expect 0 "from step 2" ./logger 4 close
exec 9<checkpoints/frozen/opalite-lock
flock 9
expect 1 "another job is using" ./logger 4 close
exec 9<&-

# Each rank has its own client, and they change places. Somebody has looked for the files too soon.
for number in 1 2 3 4 5 6; do
    mkdir -p server/heat/checkpoint-00000$number
    ls [012]/heat/checkpoint-00000$number/manifest {0,1,2}/heat/checkpoint-00000$number/rank-{0,1,2} 2>/dev/null || true
done
rm -r server/heat
heat=(heat 30 400000 --mca crs staged --mca crs_base_interval 5ms)
for turn in 0 1 2 3; do
    ranks 3 sh -c "exec \"\$@\" --mca crs_base_dir \$((($rank + $turn) % 3))" sh "${heat[@]}" >ran 2>&1 &
    await opalite checkpoint request $((turn % 3))/heat --wait
    expect 0 "" opalite checkpoint request $((turn % 3))/heat --stop --wait
    expect 75 "" wait $!
    same "$(grep -c "warning" ran) $(grep -c "resumed at" ran)" "0 $((turn > 0))"
    for client in 0 1 2; do expect 0 "verified" opalite checkpoint verify $client/heat; done
done

# The ranks of a profile elect one writer, on one host or each on its own.
program regions test/fixtures/regions.c
for round in $(seq "${PROFILES:-6}"); do
    pids=()
    for member in 0 1 2 3 4 5 6 7; do
        host=()
        ((round % 2)) || host=(elsewhere)
        PMI_RANK=$member PMI_SIZE=8 "${host[@]}" opalite run --mca stack none -o $((member % 3))/job.json -- ./regions work 2>>told &
        pids+=($!)
    done
    for pid in "${pids[@]}"; do wait "$pid" || fail "a rank failed: $(cat told)"; done
    holds server/job.json '[.otherData.ranks[].rank] | sort == [range(8)]'
    [ ! -e server/job.json.parts ]
    same "$(grep -c "Profile of" told)" $((round + $(grep -c "is kept in case" told || true)))
done

# A rank that is held up on another host is not taken for dead.
mkfifo gate
held_up=(opalite run --mca stack none -o 1/late.json -- sh -c 'kill -STOP $PPID; : >stopped; read -r _ <gate; kill -CONT $PPID')
PMI_RANK=1 PMI_SIZE=2 elsewhere sh -c '"$@"; exit $?' sh "${held_up[@]}" 2>told &
await test -e stopped
PMI_RANK=0 PMI_SIZE=2 expect 0 "have fallen silent" opalite run --mca stack none -o 0/late.json -- true
echo >gate
expect 0 "" wait $!
holds server/late.json '[.otherData.ranks[].rank] | sort == [0, 1]'
[ ! -e server/late.json.parts ]
