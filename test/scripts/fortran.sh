#!/usr/bin/env bash
# The Fortran module, in a program with no MPI and no C.
# shellcheck source=test/scripts/common.sh
. "$SOURCE/test/scripts/common.sh"
use_fortran
needs jq
"$FC" -O2 -o module "$SOURCE/test/fortran/module.f90" "${fortran_flags[@]}" "${libs[@]}"
export ASAN_OPTIONS=detect_leaks=0 # Fortran frees nothing of a main program's

echo "dt = 1" >deck
expect 0 "a checkpoint was refused" ./module --mca timer posix fresh
refuses 1 "float32" ./module retyped --mca timer posix
echo "dt = 2" >deck
refuses 1 "file:deck" ./module again --mca timer posix
echo "dt = 1" >deck
expect 0 "resuming from checkpoint 1" ./module again --mca timer posix --mca report_base_output profile.json
same "$(cat log)" $'saved\n2,5'
same "$(cat raw)" savedend
same "$(tr -cd '[:lower:]' <records)" end
holds profile.json '[.traceEvents[] | select(.name == "solve" and .ph == "X")] | length == 3'

expect 0 "as [2, 3] elements of 4 bytes" opalite checkpoint extract checkpoints grid grid.bin
same "$(od -An -td4 grid.bin | xargs)" "11 21 31 12 22 32"
refuses 1 'opalite: "row" is not contiguous' ./module unchecked --mca timer posix
expect 1 'opalite: ' ./module --mca timer absent

# Its statuses are those of C.
same "$(sed -n '/^    enum/,/end enum/p' "$SOURCE/opal/fortran/errors.f90" | grep -o 'MCA_\w*' | xargs)" \
    "$(grep -oP '^ +X\(\K\w+' "$SOURCE/mca/include/mca/error.h" | xargs)"

# So are the members of opl_array.
same "$(sed -n '/:: opl_array/,/end type/s/.* :: //p' "$SOURCE/opal/fortran/regions.f90" | sed 1d | tr -d , | xargs)" \
    "$(sed -n '/struct opl_array/,/}/p' "$SOURCE/opal/include/opalite/checkpoint.h" | grep -oP '^    \w[^;]*;' | grep -oP '\w+(?=[,;])' | xargs)"
