#!/usr/bin/env bash
# opalite checkpoint pin, unpin, reject, remove and copy.
# shellcheck source=test/scripts/common.sh
. "$SOURCE/test/scripts/common.sh"
needs jq
program deck test/fixtures/deck.c
echo 1 >input
numbers() { opalite checkpoint list "${1:-checkpoints}" --json | jq -r '[.checkpoints[] | select(.state == "committed").number] | join(" ")'; }

LAST=2 expect 0 "" ./deck input
expect 0 "Checkpoint 1 is pinned." opalite checkpoint pin checkpoints 1
expect 0 "Checkpoint 2 is rejected." opalite checkpoint reject checkpoints
LAST=1 expect 0 "resuming from checkpoint 1" ./deck input
expect 0 "" opalite checkpoint reject checkpoints 2 --undo
LAST=2 expect 0 "resuming from checkpoint 2" ./deck input
same "$(cat log)" "1 2 "
expect 0 "" opalite checkpoint reject checkpoints 2
expect 0 "" opalite checkpoint reject checkpoints 1 --json
holds out '.number == 1 and .now == "rejected"'
refuses 1 "is superseded or rejected" ./deck input
expect 0 "" opalite checkpoint reject checkpoints 1 --undo
expect 0 "step 6, sum 6" ./deck input
same "$(numbers)" "7 2 1"
expect 0 "pinned: no run removes it" opalite checkpoint list checkpoints
grep -q "its computation has finished" out

refuses 1 "is pinned: unpin it first" opalite checkpoint remove checkpoints 1
refuses 2 "write opalite checkpoint" opalite checkpoint remove checkpoints
refuses 1 "no such checkpoint" opalite checkpoint remove checkpoints 5
expect 0 "" opalite checkpoint unpin checkpoints 1
for number in 1 2; do expect 0 "Checkpoint $number is removed." opalite checkpoint remove checkpoints $number; done
same "$(echo checkpoints/deck/checkpoint-*)" checkpoints/deck/checkpoint-000007

# A copy outlasts a job that uses its folder as its own.
rm -r checkpoints log
LAST=3 expect 0 "" ./deck input --mca crs_base_incremental 5
refuses 1 "checkpoint 3 needs 2 as a base" opalite checkpoint remove checkpoints 2
expect 0 "and pinned" opalite checkpoint copy checkpoints archive/deck
expect 0 "resuming from checkpoint 3 in archive/deck" ./deck input --mca crs_base_dir archive --mca crs_base_keep_finished 0
same "$(numbers archive)" 3
echo 2 >input
refuses 1 "file:input differs" ./deck input --mca crs_base_dir fresh --mca crs_base_restart_from archive
echo 1 >input

# One that is only on the node.
rm -r checkpoints log
local=(--mca crs_base_local_dir local --mca redundancy none --mca crs_base_keep 3)
LAST=4 expect 0 "" ./deck input "${local[@]}"
expect 0 "" opalite checkpoint pin checkpoints 2
expect 0 "" opalite checkpoint reject checkpoints 3
expect 0 "" opalite checkpoint remove checkpoints 4
expect 0 "resuming from checkpoint 2" ./deck input "${local[@]}"
same "$(numbers) $(cat log)" "7 3 2 1 2 3 4 5 6 "

# The index of a killed job may list one that has since left the node.
rm -r checkpoints log local
LAST=1 expect 0 "" ./deck input "${local[@]}"
rm local/*/*/checkpoint-000001/rank-0
expect 0 "verified" opalite checkpoint verify checkpoints

# The layer crs/faults, around a component that writes at once and one that writes later.
for store in direct staged; do
    rm -rf checkpoints log
    faulty=(./deck input --mca crs "$store" --mca crs_base_layers faults --mca crs_faults_at 3)
    expect 137 "" "${faulty[@]}" --mca crs_faults_kind kill
    expect 1 "save 3 fails, as crs_faults_at asks" "${faulty[@]}"
    grep -q "resuming from checkpoint 2" err
    expect 0 "step 6, sum 6" "${faulty[@]}"
done
refuses 1 'no component is named "absent"' ./deck input --mca codec_base_layers absent
refuses 1 "absent is required" ./deck input --mca codec_base_require absent
