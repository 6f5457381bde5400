#!/usr/bin/env bash
# The manual's batch script, under a real Slurm. The daemons have a host name, a loopback and process
# ids of their own, so they can reach nothing else, and end with the test.
apart=(unshare --net --uts --pid --fork --kill-child --mount-proc)
if [ $# = 0 ] && "${apart[@]}" true 2>/dev/null; then exec timeout -k 1 200 "${apart[@]}" bash -c '"$@" & wait $!' init bash "$0" inside; fi
# shellcheck source=test/scripts/common.sh
. "$SOURCE/test/scripts/common.sh"
use_mpi
[ $# = 1 ] || skip "only root can make namespaces"
needs slurmctld slurmd sbatch munged ip jq

start_slurm() {
    mkdir state spool
    head -c 1024 /dev/urandom >munge.key
    chmod 600 munge.key
    munged --foreground --force --key-file="$PWD/munge.key" --socket="$PWD/munge.socket" \
        --pid-file="$PWD/munge.pid" --seed-file="$PWD/munge.seed" 2>munged.log &
    await test -S munge.socket

    export SLURM_CONF=$PWD/slurm.conf
    cat >"$SLURM_CONF" <<END
ClusterName=test
SlurmctldHost=node(127.0.0.1)
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthInfo=socket=$PWD/munge.socket,cred_expire=5
SlurmUser=root
StateSaveLocation=$PWD/state
SlurmdSpoolDir=$PWD/spool
SlurmctldPidFile=$PWD/slurmctld.pid
SlurmdPidFile=$PWD/slurmd.pid
TmpFS=$PWD
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
KillOnBadExit=1
SlurmdParameters=config_overrides
SchedulerParameters=batch_sched_delay=0,sched_interval=1
NodeName=node NodeAddr=127.0.0.1 CPUs=2
PartitionName=all Nodes=node Default=YES
END
    slurmctld -D >slurmctld.log 2>&1 &
    slurmd -D >slurmd.log 2>&1 &
    await is_idle
}

is_idle() { [ "$(sinfo --noheader --format=%t)" = idle ]; }
job_has() { [[ $(scontrol show job "$job") =~ $1 ]]; }

# Slurm's warning comes once the run is under way.
stop_and_requeue() {
    await opalite checkpoint request "${2-checkpoints}/heat" --wait >/dev/null
    scancel --signal=USR1 "$job"
    await job_has "JobState=PENDING.*Restarts=$1"
    await is_idle
}

trap '(($? == 0)) || tail -n 20 ./*.log slurm-*.out; rm -rf "$scratch"' EXIT
hostname node
echo "127.0.0.1 node localhost" >hosts
mount --bind hosts /etc/hosts
ip link set lo up
ip address add 127.0.0.2/8 dev lo # with only 127.0.0.1, getaddrinfo holds that there is no IPv4
cp "$BUILD/bin/.libs/heat" .
expected=$(ranks 2 ./heat)
sed -n '/^#!\/bin\/bash/,/^exit/p' "$SOURCE/docs/checkpointing.md" >job.sh
start_slurm

job=$(sbatch --parsable -n 2 job.sh)
stop_and_requeue 1
stop_and_requeue 2
await job_has "JobState=COMPLETED.*Restarts=2"

same "$(grep -c '^heat: resumed at step' "slurm-$job.out")" 2
same "$(grep digest "slurm-$job.out")" "$expected"
same "$(echo heat.*.json*)" "$(echo heat."$job".{0,1,2}.json)"
grep -q "</html>" "heat.$job.html"

# Each of the 20,000 steps, with its two exchanges, is in the profile once.
expect 0 "" opalite merge -o all.json heat."$job".*.json
quiet
grep -q "exit status  0" out
holds all.json '[.otherData.ranks[].rank] == [0, 1]'
holds all.json '.otherData.mpi[] | select(.call == "MPI_Sendrecv") | .rank_count | .least == 40000 and .most == 40000'

# The last task of an array has the array's own id. The one before it is complete by then.
array=$(sbatch --parsable -n 2 --array=1-2%1 job.sh)
job=${array}_1
await job_has "JobState=COMPLETED"
job=${array}_2
stop_and_requeue 1 checkpoints-2
await job_has "JobState=COMPLETED.*Restarts=1"
job=${array}_1
job_has "JobState=COMPLETED.*Restarts=0"
same "$(cat slurm-"$array"_?.out | grep digest)" "$expected"$'\n'"$expected"
