#!/usr/bin/env bash
# The MCA without the runtime: configured alone, as an archive, and as two files.
# shellcheck source=test/scripts/common.sh
. "$SOURCE/test/scripts/common.sh"
needs clang g++ cmake
unset LD_LIBRARY_PATH MAKEFLAGS MFLAGS MAKELEVEL
PATH=${PATH#*:*:}
embedder=$SOURCE/test/fixtures/embedder.c
strict=(-Wall -Wextra -Werror)
exports() { nm -D --defined-only "$1" | awk '{print $3}' | sort | xargs; }

# install_alone NAME PACKAGES [OPTION...]: with only those packages known to pkg-config.
install_alone() {
    mkdir -p "$1/known"
    for package in $2; do cp "$(pkg-config --path "$package")" "$1/known"; done
    expect 0 "libopalite-mca       yes" env -C "$1" PKG_CONFIG_LIBDIR="$PWD/$1/known" "$SOURCE/configure" \
        --enable-werror --disable-runtime --prefix="$PWD/$1/usr" CFLAGS=-O0 "${@:3}"
    expect 0 "" make -C "$1" -j2 install
    export PKG_CONFIG_PATH=$PWD/$1/usr/lib/pkgconfig
}

# two_libraries WANTED-EXPORTS FLAG...: each gets its own built-in component.
two_libraries() {
    for name in one two; do
        $CC "${strict[@]}" -shared -fPIC -fvisibility=hidden -DPROJECT=$name "$embedder" -o lib$name.so "${@:2}"
    done
    $CC -DMAIN "$embedder" -o both -L. -lone -ltwo -Wl,-rpath,"$PWD"
    same "$(./both)" "one two"
    same "$(exports libone.so)" "$1"
}

# With nothing but libltdl.
install_alone bare "" --enable-static PKG_CONFIG=false
same "$(cd bare/usr && echo bin/* lib/*.{a,so})" "bin/* lib/libopalite-mca.a lib/libopalite-mca.so"
read -ra shared <<<"$(pkg-config --cflags --libs opalite-mca)"
read -ra static <<<"$(pkg-config --cflags --libs opalite-mca-static)"
two_libraries "mca1_hash_generic_descriptor one" -DBY_HAND "${shared[@]}"
two_libraries "mca1_hash_generic_descriptor one" "${shared[@]}"
two_libraries one -DMCA_EMBED=own "${static[@]}"
same "$(readelf -d libone.so | grep -cE 'RUNPATH|RPATH|ltdl|opalite')" 0

# As an archive alone, with the tools but no Check.
install_alone archive jansson --disable-shared
read -ra static <<<"$(pkg-config --static --cflags --libs opalite-mca)"
two_libraries one -DMCA_EMBED=own "${static[@]}"
same "$(readelf -d libone.so | grep -cE 'RUNPATH|RPATH')" 0
same "$(pkg-config --static --libs opalite-tools | grep -c check)" 0
mkdir parts
$CC -shared -fPIC -DMORE=.query=on_query "$SOURCE/test/fixtures/meddler.c" -o parts/mca_part_a.so "${static[@]}" -lm
expect 0 "a          selected" archive/usr/bin/opalite info --project demo --component-dir parts

# With Check, it runs its own tests, and the project that `new` writes.
install_alone tools "jansson check libsubunit"
expect 0 "PASS: test/mca/unit" make -C tools -j2 check
PATH=$PWD/tools/usr/bin:$PATH expect 0 "" sh -ec "opalite new framework mine; cd framework-mine; ./autogen.sh; ./configure; make check"

# An example that needs a library links, in what `new` writes from it.
cat >tool.c <<'END'
#include <mca/tools.h>
static const mca_framework part = MCA_FRAMEWORK(part, .interface = {1, 0, 0});
static const mca_suite suite = MCA_SUITE(part, .example = TOP "/sum.c", .libs = "-lz -lm");
int main(int argc, char **argv)
{
    return mca_tool_main(MCA_OPTIONS(.project = "own", .component_dir = TOP "/none", .frameworks = (const mca_framework *[]){&part, 0}),
                         (const mca_suite *[]){&suite, 0}, argc, argv);
}
END
cat >sum.c <<'END'
#include <mca/mca.h>
#include <zlib.h>
static mca_status open_sum(mca_module *module, mca_error *error) { return (mca_status)crc32(0, 0, 0); }
MCA_COMPONENT(part, sum, .interface = {1, 0, 0}, .version = {1, 0, 0}, .summary = "Sums", .open = open_sum);
END
read -ra flags <<<"$(pkg-config --cflags --libs opalite-tools)"
$CC -DTOP="\"$PWD\"" tool.c -o tools/usr/bin/own-tool "${flags[@]}"
same "$(nm tools/usr/bin/own-tool | grep -c srunner)" 0
for system in autotools cmake meson; do
    PATH=$PWD/tools/usr/bin:$PATH expect 0 Next: own-tool new part $system --build $system
    PATH=$PWD/tools/usr/bin:$PATH expect 0 "" sh -ec "$(sed -n 's/^    //p' out)"
done

# The two files.
expect 0 "" make -C bare amalgamation
mkdir -p copy/mca
cp bare/mca.[ch] copy/mca
for compiler in "$CC -O2 -Wshadow -Wconversion" "$CC -std=c11 -DMCA_NO_DLOPEN" "clang -Os -std=c11"; do
    $compiler "${strict[@]}" -fPIC -c copy/mca/mca.c
done
echo '#include "copy/mca/mca.h"' | g++ -x c++ -std=c++17 -Wpedantic "${strict[@]}" -fsyntax-only -
two_libraries "mca1_hash_generic_descriptor one" -Icopy mca.o -Wl,--gc-sections

# Even two archives do not meet.
for name in one two; do
    $CC -DMCA_EMBED=$name -c copy/mca/mca.c -o mca-$name.o
    $CC -DMCA_EMBED=$name -DPROJECT=$name -Icopy -c "$embedder" -o $name.o
    same "$(nm -g --defined-only mca-$name.o | grep -v " ${name}_mca_")" ""
done
$CC -DMAIN "$embedder" -o both {,mca-}{one,two}.o
same "$(./both)" "one two"

# The example, which loads a back end only when it is chosen.
cp -r --no-preserve=mode "$SOURCE/contrib/examples/squeeze" .
cp bare/mca.[ch] squeeze
cd squeeze
expect 0 "" make -j2 CFLAGS="${strict[*]}"
same "$(exports libsqueeze.so)" "squeeze_pack squeeze_unpack"
seq 20000 >text
: >empty
while read -r wishes format loaded; do
    for input in text empty; do
        LD_DEBUG=files ./squeeze "$wishes" <$input >packed 2>loader
        same "$(head -c 4 packed | tr -d '\0') $(grep -oE 'lib(zstd|lz4)' loader | sort -u)" "$format $loaded"
        ./squeeze -d <packed | cmp - $input
    done
done <<'END'
format zstd libzstd
fast lz4 liblz4
^format=zstd zlib
END
export SQUEEZE_MCA_pack_base_layers=verify SQUEEZE_MCA_pack_base_require=fast
expect 0 "pack/verify: lz4 made" ./squeeze <text
SQUEEZE_MCA_pack_base_require=format=zlib ./squeeze -d <out | cmp - text
refuses 1 "format=xz is required" ./squeeze format=xz <text
