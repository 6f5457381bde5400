#!/usr/bin/env bash
# The example server, with a stock client, on each progress component.
# shellcheck source=test/scripts/common.sh
. "$SOURCE/test/scripts/common.sh"
needs nc
head -c 5000000 /dev/urandom >data
for file in "$BUILD"/lib/.libs/opalite/mca_progress_*.so; do
    name=$(basename "${file##*_}" .so)
    opalite info --mca progress "$name" >/dev/null || continue
    rm -f port
    echo-server --mca progress "$name" queue >port &
    await test -s port
    timeout 60 nc -N 127.0.0.1 "$(cat port)" <data >echoed
    cmp data echoed
    exec 3<>"/dev/tcp/127.0.0.1/$(cat port)"
    echo hello >&3
    read -rt 20 line <&3 && same "$line" hello
    echo-server queue "by way of memory"
    read -rt 20 line <&3 && same "$line" "by way of memory"
    exec 3<&-
    kill -TERM $!
    wait $!
done
test -s port
