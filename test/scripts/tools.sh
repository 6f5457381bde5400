#!/usr/bin/env bash
# Another project's own info, selftest and new.
# shellcheck source=test/scripts/common.sh
. "$SOURCE/test/scripts/common.sh"
needs jq
read -ra check <<<"$(sed -n 's/^CHECK_LIBS = //p' "$BUILD/Makefile")"
program rt-tool test/fixtures/runtime_tool.c -lopalite-tools "${check[@]}"
component all.so test/fixtures/runtime_tool.c -DCOMPONENT
mkdir parts elsewhere
for name in pool_good pool_bad net_tcp net_mute; do cp all.so parts/mca_$name.so; done

expect 0 "rt, on Opalite 0." ./rt-tool --version
expect 0 "Usage: rt-tool info" ./rt-tool info --help
expect 0 "pkglibdir: parts" ./rt-tool info --path all
refuses 2 "--path takes all, pkglibdir or sysconfdir" ./rt-tool info --path prefix
refuses 2 'rt-tool: "run" is not a command' ./rt-tool run true
refuses 2 "did you mean pool?" ./rt-tool info --json --mca pol bad
STRAY=1 refuses 1 "a suite for stray" ./rt-tool info
RT_MCA_pool=bad expect 0 "" ./rt-tool info --json
holds out '[.frameworks[].selected] == [["bad"], []] and (.frameworks[1].components[] | select(.name == "tcp") | .needs == ["pool"])'

expect 1 "2 failed, 2 skipped" ./rt-tool selftest --xml out.xml
for line in "pool *good .*passed" "pool *bad .*FAILED" "knows_its_size: .* == 8" "uses_huge_pages: there are none" \
    "net *tcp .*passed" "descriptor: it has no summary"; do
    grep -q "$line" out || fail "no $line in $(cat out)"
done
grep -q 'name="rt selftest"' out.xml
refuses 2 '"timer" is not pool or net' ./rt-tool selftest timer
NO_SUITES=1 expect 0 "6 passed, 0 failed, 0 skipped" ./rt-tool selftest pool bad
NO_SUITES=1 expect 1 "call mca_select_shared for it first" ./rt-tool selftest net tcp

# A file is tested with what it needs from the user's own path.
mv parts/mca_pool_* elsewhere
expect 1 "" ./rt-tool selftest parts/mca_net_tcp.so
RT_MCA_mca_base_component_path=elsewhere expect 0 "6 passed" ./rt-tool selftest parts/mca_net_tcp.so

# `new` starts from a skeleton, or from the suite's example.
refuses 2 "net/tcp is installed already" ./rt-tool new net tcp
expect 0 "" ./rt-tool new net mine
$CC "${cflags[@]}" -Wall -Wextra -Wno-missing-field-initializers -Werror -shared -fPIC net-mine/mine.c -o parts/mca_net_mine.so
NO_SUITES=1 expect 0 "6 passed" ./rt-tool selftest net mine
same "$(grep -lE 'your[a-z]|CPPFLAGS|<opalite/' net-mine/*)" ""
EXAMPLE=absent.c refuses 1 "cannot read absent.c" ./rt-tool new pool mine
EXAMPLE=net-mine/mine.c refuses 1 "no line starts with MCA_COMPONENT(pool" ./rt-tool new pool mine
# shellcheck disable=SC2016
FLAGS='-I$(date)' refuses 1 "cannot go in a build file" ./rt-tool new pool mine
printf '/* MCA_COMPONENT(pool, old, yourname */\nMCA_COMPONENT( pool,\r\n\told, .x = old);\n' >example.c
EXAMPLE=example.c FLAGS="-I/a -DB=1" expect 0 "" ./rt-tool new pool mine
same "$(cat pool-mine/mine.c)" "$(sed '3s/old/mine/' example.c)"
grep -q "CPPFLAGS = -I/a -DB=1" pool-mine/Makefile.am

# An example that needs a library is given it, in each way of building it.
for system in autotools cmake meson; do
    LIBRARIES="-L/a -lz" expect 0 "" ./rt-tool new pool with$system --build $system
    same "$(grep -l -- "-L/a -lz" pool-with$system/* | wc -l)" 2
done
LIBRARIES='-l;' refuses 1 "libs, -l;, cannot go in a build file" ./rt-tool new pool other

# A new layer passes the suite of what it wraps, even if that it is a layer cannot be read from its file.
refuses 2 "a layer is a component" ./rt-tool new framework around --layer
expect 0 "" ./rt-tool new pool around --layer
grep -q -- "--mca pool_base_layers around" pool-around/README.md
for flag in -Wl,-z,relro -Wl,-z,norelro; do
    $CC "${cflags[@]}" -Wall -Wextra -Werror -shared -fPIC $flag pool-around/around.c -o elsewhere/mca_pool_around.so
    expect 0 "7 passed, 0 failed" ./rt-tool selftest elsewhere/mca_pool_around.so
done
expect 0 "A new layer; a layer around good" ./rt-tool info --mca mca_base_component_path elsewhere --mca pool_base_layers around

# A tool with no checks of its own has none of Check in it, and still runs those of every component.
cat >bare.c <<'END'
#include <mca/tools.h>
static const mca_framework part = MCA_FRAMEWORK(part, .interface = {1, 0, 0});
static const mca_framework *const frameworks[] = {&part, NULL};
int main(int argc, char **argv)
{
    return mca_tool_main(MCA_OPTIONS(.project = "bare", .component_dir = "parts", .config_dir = ".", .frameworks = frameworks),
                         NULL, argc, argv);
}
END
$CC "${cflags[@]}" bare.c -o bare -lopalite-tools "${libs[@]}"
for name in a b; do component parts/mca_part_$name.so test/fixtures/meddler.c -DNAME=$name -lm; done
expect 0 "a          selected" ./bare info
expect 0 "6 passed" ./bare selftest part a
a=open:crash expect 1 "opens: it crashed with signal 6" ./bare selftest part a
a=open:signal expect 1 "it left a signal handler in place" ./bare selftest part a
a=open:round expect 1 "it changed the floating-point environment" ./bare selftest part a
component fast/mca_part_a.so test/fixtures/meddler.c -lm "$($CC -print-file-name=crtfastmath.o)"
expect 1 "without -ffast-math" ./bare selftest fast/mca_part_a.so

# No other component is tested in the place of the one that was named.
component old/mca_part_a.so test/fixtures/meddler.c -lm '-DMORE=.interface={0,1,0}'
expect 1 "old/mca_part_a.so is broken" ./bare selftest old/mca_part_a.so
echo "part = b" >bare-mca-params-override.conf
expect 0 "the override file chooses another" ./bare selftest part a
