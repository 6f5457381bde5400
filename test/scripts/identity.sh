#!/usr/bin/env bash
# A program that never identifies itself is known by its arguments and its files.
# shellcheck source=test/scripts/common.sh
. "$SOURCE/test/scripts/common.sh"
needs jq
program deck test/fixtures/deck.c
stop_at_two() { rm -rf checkpoints log && echo 1 >input && LAST=2 expect 0 "step 2, sum 2" ./deck "$@"; }
snapshot() { find checkpoints log -type f ! -path '*/opalite-owner/*' ! -name 'opalite-run-*' -exec cksum {} + | sort; }

for argument in input --deck=input; do
    stop_at_two $argument --mca timer posix
    quiet
    before=$(snapshot)
    echo 2 >input
    refuses 1 'the field file:input differs' ./deck $argument
    same "$(snapshot)" "$before"
    echo 1 >input # its time has changed, and its contents have not
    refuses 0 "resuming from checkpoint 2 in checkpoints/deck, taken at $(date -u +%Y)" ./deck --mca crs staged $argument
    same "$(cat out) $(grep -c ';' err)" "step 6, sum 6 0"
done

stop_at_two - <input
echo 2 >input
refuses 1 'the field file:stdin differs' ./deck - <input
refuses 1 'the field file:stdin differs' ./deck - < <(cat input)

mkdir work
WORK=work stop_at_two input
echo 2 >input
WORK=work refuses 1 'the field file:input differs' ./deck input

# What is accepted is recorded, and need not be accepted again.
stop_at_two input
echo 2 >other
refuses 1 'the field arguments differs (arguments was "input")' ./deck other
LAST=3 expect 0 "the arguments are not those that wrote it; accepted: arguments" ./deck other --mca crs_base_accept arguments
expect 0 "arguments: other  (a change was accepted)" opalite checkpoint show checkpoints
expect 0 "" opalite checkpoint show checkpoints --json
holds out ".checkpoints[0] | [.fields[].name] == [\"arguments\", \"file:other\", \"initial:state\"] and
    (.provenance | .command == \"./deck other\" and .directory == \"$(pwd -P)\" and .host == \"$(uname -n)\" and .build_id != null)"
echo 3 >other
refuses 1 'the field file:other differs' ./deck other
echo 2 >other
program deck test/fixtures/deck.c -Wl,--build-id=0x01020304
expect 0 "the program is not the one that wrote it" ./deck other
same "$(cat log)" "1 2 4 6 8 10 "

# An output is no field, whether it is there from an earlier run or not, and nor is the log.
for earlier in "rm -f result" "touch result"; do
    $earlier
    stop_at_two input result log
    echo edited >result
    expect 0 "step 6, sum 6" ./deck input result log
done
grep -q "not compared, having changed while the job ran: file:result$" err

# A large file is known by its size and its ends.
truncate -s 65M large
stop_at_two input /dev/null large
printf x | dd of=large bs=1 seek=$((65 * 1024 * 1024 - 9)) conv=notrunc status=none
refuses 1 'the field file:large differs' ./deck input /dev/null large
