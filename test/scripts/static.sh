#!/usr/bin/env bash
# Components that are linked in are selected in the same way, without a look at their directory.
# shellcheck source=test/scripts/common.sh
. "$SOURCE/test/scripts/common.sh"
needs jq strace
expect 0 "" opalite info --json
mv out all.json
jq -r '.frameworks[] | .name as $framework | .components[] | select(.path == null and .state != "declined") | "\($framework) \(.name)"' all.json >linked
test -s linked
holds all.json '.frameworks[] | select(.name == "crs").selected == ["direct"]'
while read -r framework name; do
    expect 0 " 0 failed" opalite selftest "$framework" "$name" --check descriptor
done <linked
if grep -q "timer posix" linked; then
    expect 0 "timer        posix" traced -f -o calls -e trace=%file opalite run --mca timer posix true
    same "$(grep -c mca_timer_ calls)" 0
fi
if jq -e 'all(.frameworks[].components[]; .path == null)' all.json; then
    expect 0 "peak memory" traced -f -o calls -e trace=%file opalite run -o out.json true
    same "$(grep -cE '"[^"]*/opalite(/|", O_)' <(grep -v -e execve -e mca-params calls))" 0
fi
