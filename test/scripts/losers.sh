#!/usr/bin/env bash
# A component that is not chosen runs as little as it can, and does no harm.
# shellcheck source=test/scripts/common.sh
. "$SOURCE/test/scripts/common.sh"
needs jq g++
ulimit -c 0
program chooser test/fixtures/chooser.c -lm

# part NAME FIELDS [FLAG...], in $folder
part() { component "${folder:-parts}/mca_part_$1.so" test/fixtures/meddler.c -DNAME="$1" -DMORE="$2" "${@:3}" -lm; }
# steps WANTED [ARGUMENT...]
steps() {
    expect 0 "" ./chooser "${act:-select}" "${@:2}"
    same "$(cat out)" "$1 end"
}
info() { opalite info --project demo --component-dir parts "$@"; }

part a '.priority=30,.query=on_query,.flags=MCA_FIXED_PRIORITY,.properties="format=a"'
part b '.priority=20,.properties="format=b, streaming"'
part c .priority=10
b=load:crash c=load:crash steps "a:load a:query a:open a:wins"
a=query:fail steps "a:load a:query b:load b:open b:wins"
a=@15 b=open:fail steps "a:load a:query b:load b:open a:open a:wins"
a=@99 steps "b:load b:open b:wins" --mca part_b_priority 31
a=load:crash steps "b:load b:open b:wins" --mca part_base_require streaming
expect 1 'part_c_level: "0" is out of range' ./chooser select --mca part_c_level 0
same "$(cat out)" ""

# What is read from the file is what loading gives, however it was linked.
described() {
    expect 0 "" info --json "$@"
    jq '(.frameworks[0].components[] | select(.name == "c") | del(.state, .reason)), (.params[] | select(.component == "c"))' out
}
loaded=$(described --mca part c)
for flag in -O2 -s -Wl,--hash-style=sysv -Wl,-z,pack-relative-relocs -Wl,-z,noseparate-code -DTABLE=const; do
    part c .priority=10 "$flag"
    same "$(c=load:crash described)" "$loaded"
done
expect 0 "; has format=b, streaming" info

# One whose tables a constructor could change is loaded, as is one that may raise its priority.
for flag in -DTABLE=static -Wl,-z,norelro; do
    part c .priority=10 "$flag"
    steps "c:load a:load a:query a:open a:wins"
done
$CC "${cflags[@]}" -x c++ -std=c++20 -shared -fPIC -o parts/mca_part_x.so - -lstdc++ <<'END'
#include <cstdlib>
#include <mca/mca.h>
MCA_COMPONENT(part, x, .interface = {1, 0, 0}, .priority = getenv("x") ? 99 : 0);
END
x=1 steps "c:load x:wins"
rm parts/mca_part_x.so

# A typo loads nothing. An old name is found without loading, or else as a last resort.
c=load:crash DEMO_MCA_prat=a steps "b:load b:open b:wins" b
grep -q "did you mean part?" err
c=load:crash refuses 1 "did you mean part?" ./chooser select --mca prat a
steps "b:load b:open b:wins" b --mca former_a 2
steps "c:load b:load b:open b:wins" b --mca former_c 2
part c .priority=10,.query=on_query
c=@40 steps "c:load c:query c:open c:wins"
c=load:crash steps "a:load a:query a:open a:wins" --mca part_base_require format=a

# The process is left as it was. A handler is in place only while its component is open.
won="a:load a:query a:open a:wins host:handler host:handler"
for c in load:signal query:signal load:round query:round; do
    c=$c act=process steps "c:load c:query $won"
done
c=open:signal:fail@40 act=process steps "c:load c:query c:open $won"
a=open:round act=process steps "c:load c:query $won"
for a in load:signal open:signal; do
    a=$a c=load:signal act=process steps "c:load c:query a:load a:query a:open a:wins a:handler host:handler"
done
c=load:signal act=twice steps "c:load c:query ${won% *} c:query c:open c:wins c:handler host:handler"
folder=fast part c .query=on_query "$($CC -print-file-name=crtfastmath.o)"
act=process steps "c:load c:query $won" --mca mca_base_component_path fast
expect 0 "it changed the floating-point environment, which was undone" info --mca mca_base_component_path fast

# A fork waits for another thread's selection. If that is held up, the child is told at once.
expect 0 "" ./chooser fork 30 </dev/null
same "$(sort -u err)" "MCA_OK MCA_OK"
held_up() {
    rm -f out
    { await grep -q "a:$1" out && echo; } | a=$1:hang expect 0 "" ./chooser fork 1
    same "$(cat err)" "$2"
}
held_up query "MCA_ERR_STATE MCA_OK"
held_up load "MCA_ERR_STATE MCA_ERR_STATE"
act=lock steps "b:load b:open b:wins"

# In C++, an exception is its hook's failure, and the descriptor is still read from the file.
g++ "${cflags[@]}" -fno-sanitize=all -std=c++20 -Wall -Wextra -Werror -shared -fPIC "$SOURCE/test/fixtures/thrower.cpp" -o parts/mca_part_x.so
x=load steps "b:load b:open b:wins" b,x --mca part_x_priority 1
for step in query open; do
    x=$step steps "b:load b:open b:wins" b,x
    x=$step refuses 1 "x failed: it threw an exception: from $step" ./chooser select x
done
x=close steps "x:wins" x
grep -q "as it closed, it threw an exception: it is no std::exception" err
rm parts/mca_part_x.so

# The override file holds against the program's own choice.
echo "part = ^a" >demo-mca-params-override.conf
a=load:crash refuses 1 'part = "a" (from the program) is overruled by "^a" in the override file' ./chooser select a
a=load:crash steps "b:load b:open b:wins" a,b
grep -q "is overruled" err
a=load:crash steps "b:load b:open b:wins" ^c
rm demo-mca-params-override.conf

# A file for another version gives way to the next of its name.
folder=old part b '.interface={0,9,0}'
folder=new part b '.abi={2,0,0}'
for choice in b ^a,c; do
    steps "b:load b:open b:wins" $choice --mca mca_base_component_path old:new
    same "$(grep -c "skipping.*build it again" err)" 2
done
expect 0 "" info --json --mca mca_base_component_path new --mca part b
holds out '[.frameworks[0].components[] | select(.name == "b").state] == ["selected", "broken"]'

# No damage makes the reader crash, hang or load the file.
part a .priority=1 -s
mv parts/mca_part_a.so whole.so
rm parts/*
a=load:crash expect 0 "" ./chooser corrupt whole.so
read -r readable _ <out
((readable > 0 && readable < 3000)) || fail "$readable corruptions were readable"
