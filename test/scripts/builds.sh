#!/usr/bin/env bash
# Components and projects that are built with CMake and Meson, from an install that has been moved.
# shellcheck source=test/scripts/common.sh
. "$SOURCE/test/scripts/common.sh"
needs cmake meson g++ jq
make_install "$PWD/moved"
PATH=${PATH#*:*:}
export PATH=$PWD/moved/bin:$PWD/theirs/bin:$PATH

# follow COMMAND...: runs a `new`, and then the steps that it prints.
follow() {
    expect 0 "Next:" "$@"
    expect 0 "" sh -ec "$(sed -n 's/^    //p' out | sed "s|^cmake -B build|& ${cmake_flags:-}|; s|^meson setup build|& ${meson_flags:-}|")"
}

for system in cmake meson; do
    follow opalite new timer $system --build $system
    grep -qE "100% tests passed, 0 tests failed out of 1|^Ok: +1" out
    expect 0 "" opalite info --json --mca timer $system
    holds out ".frameworks[0].components[] | select(.state == \"selected\") | .path == \"$PWD/moved/lib/opalite/mca_timer_$system.so\""
    refuses 2 "installed already" opalite new timer $system

    # A project, and a stranger's component for it.
    cmake_flags=-DCMAKE_INSTALL_PREFIX=$PWD/theirs meson_flags=--prefix=$PWD/theirs follow opalite new framework "with$system" --build $system
    follow "with$system-tool" new "with$system" echo --build $system
    expect 0 "echo: KONNICHIWA, you!" "with$system-host" --mca "with$system" echo --mca language japanese "with${system}_echo_marks=1" you
    expect 0 "needs language" "with$system-tool" info
done

# The self-test can fail, and a prefix that was given is obeyed.
sed -i 's/\.ticks = 1/.ticks = 2/' timer-cmake/cmake.c
expect 0 "" sh -c "cmake -S timer-cmake -B wrong -DCMAKE_INSTALL_PREFIX=$PWD/other && cmake wrong && cmake --build wrong && cmake --install wrong"
test -e other/lib/opalite/mca_timer_cmake.so
expect 8 "1 tests failed" ctest --test-dir wrong

mkdir project
cp "$SOURCE"/contrib/examples/{phases,heat}.c "$SOURCE/test/fixtures/component.cpp" project
cat >project/CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.13)
project(programs C CXX)
set(CMAKE_CXX_STANDARD 20)
find_package(opalite ${WANTED} REQUIRED COMPONENTS opalite ${PARTS} OPTIONAL_COMPONENTS mpi)
add_executable(phases phases.c)
target_link_libraries(phases Opalite::opalite)
opalite_add_component(timer cxx SOURCES component.cpp LIBRARIES m)
if(opalite_mpi_FOUND)
  add_executable(heat heat.c)
  target_link_libraries(heat Opalite::mpi)
endif()
END
expect 1 "has no fortune" cmake -S project -B programs -DPARTS=fortune
expect 1 "compatible with requested version" cmake -S project -B programs -DPARTS= -DWANTED=99
expect 0 "Profile of phases" sh -c "cmake -S project -B programs -DWANTED=0.1 && cmake --build programs && programs/phases 0"
[ ! -e moved/lib/libopalite-mpi.so ] || test -x programs/heat
same "$(nm -D --defined-only programs/mca_timer_cxx.so | grep ' u ')" ""

if [ -e moved/lib/libopalite-fortran.a ]; then
    mkdir fortran
    cp "$SOURCE/test/fortran/module.f90" fortran
    echo "dt = 1" >deck
    cat >fortran/CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.13)
project(module Fortran)
find_package(Opalite REQUIRED COMPONENTS fortran)
add_executable(module module.f90)
target_link_libraries(module Opalite::fortran)
END
    expect 0 solve sh -c "cmake -S fortran -B fortran/build && cmake --build fortran/build && fortran/build/module fresh --mca timer posix"
fi
