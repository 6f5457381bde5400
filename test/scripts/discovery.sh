#!/usr/bin/env bash
# Where components are found, and every kind of bad file.
# shellcheck source=test/scripts/common.sh
. "$SOURCE/test/scripts/common.sh"
needs jq strace

timers() {
    opalite info --json "$@" | jq -r '[.frameworks[0].components[] | select(.name | test("^(posix|probe|two)$")) |
        "\(.name) \(.state) \(.priority) \(.path | split("/")[-2])"] | join(", ")'
}

probe a probe -DNUMBER=200
probe a two -DNUMBER=2
probe b probe
probe b posix -DNUMBER=3
path=(--mca mca_base_component_path)
same "$(timers "${path[@]}" a::b/:a)" "probe selected 200 a, posix available 3 b, two available 2 a, posix hidden null opalite, probe hidden null b"
same "$(timers "${path[@]}" SYSTEM_DEFAULT:b --mca timer posix)" "posix selected 10 opalite, probe excluded null b, posix hidden null b"
same "$(opalite info --json "${path[@]}" b --mca mca_base_component_path_only 1 2>/dev/null | jq -c '[.frameworks[].selected[]]')" '["posix"]'
(cd a && same "$(timers "${path[@]}" : --mca timer posix)" "posix selected 10 opalite")
refuses 0 "absent, named by mca_base_component_path" opalite run --mca report none "${path[@]}" absent true

# A name costs the same system calls however many are installed, and an excluded file is never opened.
program host test/fixtures/host.c -lltdl
calls() { traced -o calls -e trace=%file,getdents64 ./host plain "${path[@]}" a "$@" >/dev/null && wc -l <calls; }
few=$(calls --mca timer two)
touch a/mca_timer_x{1..1000}.so
same "$(calls --mca timer two)" "$few"
same "$(grep -c -e getdents -e probe calls)" 0
rm a/mca_timer_x*
calls --mca timer ^probe >/dev/null
same "$(grep -c mca_timer_probe calls)" 0
OPALITE_MCA_unheard=1 calls --mca timer ^probe >/dev/null 2>&1
same "$(grep -c mca_timer_probe calls)" 0

# is_bad NAME REASON
is_bad() {
    refuses 0 "$2" opalite run --mca report none "${path[@]}" bad true
    refuses 125 "$2" opalite run "${path[@]}" bad --mca timer "$1,posix" true
    expect 0 "" opalite run --mca report none "${path[@]}" bad --mca mca_base_component_show_load_errors 0 true
    quiet
    expect 0 "" opalite info --json "${path[@]}" bad
    holds out ".frameworks[0].components[] | select(.name == \"$1\").state == \"broken\""
    rm -r bad/*
}

mkdir bad
good=a/mca_timer_probe.so file=bad/mca_timer_probe.so
for size in 3 40 300 5000 $(($(stat -c %s $good) - 1)); do
    head -c "$size" $good >$file; is_bad probe "truncated at $size bytes"
done
touch $file; is_bad probe "is empty"
echo "Not a library." >$file; is_bad probe "is text"
mkdir $file; is_bad probe "is a directory"
mkfifo $file; is_bad probe "device or pipe"
ln -s nowhere $file; is_bad probe "dangling link"
cp $good $file; printf '\002\000' | dd of=$file bs=1 seek=18 conv=notrunc status=none; is_bad probe "another architecture"
cp $good bad/mca_timer_other.so; is_bad other "does not export mca1_timer_other_descriptor"
cp $good bad/mca_timer_a_b.so
refuses 0 "lower-case letters and digits" opalite run --mca report none "${path[@]}" bad true
rm bad/*
cp $good bad/libmca_timer_probe.so
refuses 2 "rename it mca_timer_probe.so" opalite info "${path[@]}" bad --mca mca_base_component_path_only 1 --param timer all
expect 0 "" opalite run --mca report none "${path[@]}" bad:a true
quiet
is_bad probe 'has the prefix "lib": rename it mca_timer_probe.so'
cp $good libgone.so
probe bad probe -L. -Wl,--no-as-needed -lgone; is_bad probe "libgone.so: cannot open"
while IFS='|' read -r flag reason; do
    probe bad probe "$flag"; is_bad probe "$reason"
done <<'EOF'
-DCALLS_UNDEFINED|undefined symbol: never_defined
-DCHANGES=.abi={2,0,0}|ABI version 2.0.0, and this program has 1.2.0
-DCHANGES=.abi={1,3,0}|ABI version 1.3.0, and this program has 1.2.0
-DCHANGES=.interface={0,9,0}|interface version 0.9.0, and this program has 1.0.0
-DCHANGES=.interface={1,1,0}|interface version 1.1.0, and this program has 1.0.0
-DCHANGES=.magic=1|not made by MCA_COMPONENT
-DCHANGES=.size=8|impossible size
-DCHANGES=.name="else"|calls itself timer/else, where timer/probe was expected
-DCHANGES=.ops_size=8|required operation "rate"
-DCHANGES=.instance_size=8|"path" lies outside the instance
-DEXTRA_ROW=MCA_PARAM(state,count,MCA_INT,"1")|"count" is declared twice
-DEXTRA_ROW=MCA_PARAM_NAMED("priority",state,count,MCA_INT,"1")|provided by the library
-DEXTRA_ROW=MCA_PARAM_NAMED("x",state,count,MCA_INT,"many")|"x" has a bad default
-DEXTRA_ROW=MCA_PARAM_NAMED("x",state,mode,MCA_ENUM,"")|"x" has no choices
-DEXTRA_ROW={"x",MCA_INT,1,.flags=MCA_LIVE}|"x" is live, so its field must be aligned
-DCOUNTERS=MCA_COUNTER(state,reads),MCA_COUNTER(state,reads)|counter "reads" is declared twice
-DCOUNTERS={sizeof(mca_counter),"far",4096}|counter "far" lies outside the instance
-DCOUNTERS={sizeof(mca_counter),"a b"}|counter "a b" needs a name
-DCOUNTERS={8,"x"}|not made by MCA_COUNTER
EOF
expect 1 "" probe bad probe '-DCOUNTERS=MCA_COUNTER(state,mode)'
expect 1 "" probe bad probe '-DEXTRA_ROW=MCA_PARAM(state,mode,MCA_INT,"1")'
expect 0 "" probe bad probe '-DEXTRA_ROW=MCA_PARAM(state,mode,MCA_VERBOSE,"1")'
