#!/usr/bin/env bash
# Every component of this build passes its suite; darwin does on a stand-in for Mach.
# shellcheck source=test/scripts/common.sh
. "$SOURCE/test/scripts/common.sh"
needs jq
expect 0 " 0 failed" opalite selftest --isolated --timeout 5min
cat out
declined=$(opalite info --json | jq '[.frameworks[].components[] | select(.state == "declined" or .state == "failed")] | length')
grep -q "failed, $declined skipped" out

component mca_timer_darwin.so components/timer/darwin.c -I"$SOURCE/test/timer" '-DOPL_RELEASE={1,0,0}'
for timebase in 1/1 125/3 1000000000/33333335; do
    MACH_TIMEBASE=$timebase expect 0 "10 passed, 0 failed, 0 skipped" opalite selftest --isolated mca_timer_darwin.so
done
