#!/usr/bin/env bash
# Sources and their order, synonyms, unknown names, and the formats of `opalite info`.
# shellcheck source=test/scripts/common.sh
. "$SOURCE/test/scripts/common.sh"
needs jq
probe here probe
mkdir -p etc home/.opalite
system=etc/opalite-mca-params.conf user=home/.opalite/mca-params.conf name=timer_probe_count
export OPALITE_MCA_mca_base_component_path=here

info() { opalite info --config-dir etc "$@"; }
# gives NAME "VALUE from SOURCE" [ARGUMENT...]
gives() {
    expect 0 "" info --json "${@:3}"
    same "$(jq -r ".params[] | select(.name == \"$1\") | .value + \" from \" + .source" out)" "$2"
}

gives $name "1024 from default"
quiet
printf '%s = 1\n%s = 1.5k\n' $name $name >$system
gives $name "1536 from file ($PWD/$system:2)"
echo "$name = 3" >$user
gives $name "3 from file ($PWD/$user:1)"
echo "$name = 4" >a.conf
echo "$name = 5" >b.conf
gives $name "5 from file ($PWD/b.conf:1)" --mca mca_base_param_files b.conf:a.conf
gives $name "1024 from default" --mca mca_base_param_files none
gives $name "4 from file ($PWD/a.conf:1)" --tune a.conf,b.conf
OPALITE_MCA_timer_probe_count=6 gives $name "6 from environment" --tune a.conf
OPALITE_MCA_timer_probe_count=bad gives $name "7 from command line" -mca $name 7 --mca $name 7
OPALITE_MCA_timer_probe_count='' gives $name "3 from file ($PWD/$user:1)"
OPALITE_MCA_timer_probe_text='' gives timer_probe_text " from environment"
# shellcheck disable=SC2088
gives timer_probe_path "$HOME/a:b~/c:$HOME/d from command line" --mca timer_probe_path '~/a:b~/c:~/d'
refuses 2 'twice, as "1" and "2"' info --mca $name 1 --mca $name 2
refuses 2 "write --mca NAME VALUE" info --mca $name
refuses 2 "absent.conf, named by --tune: No such file" info --tune absent.conf
refuses 2 "Is a directory" info --mca mca_base_param_files etc
refuses 2 "limit of 1 MiB" info --tune /dev/zero

echo "$name = 8" >etc/opalite-mca-params-override.conf
gives $name "8 from file ($PWD/etc/opalite-mca-params-override.conf:1)" --mca $name 7 --mca mca_base_param_files none
grep -q '"7" (from the command line) is overruled' err
expect 0 "$name:status:read-only" info --parsable
rm etc/*override*

echo "timer_legacy_count = 9" >$system
gives $name "3 from file ($PWD/$user:1)"
gives $name "2 from command line" --mca timer_probe_number 2
same "$(grep -c "timer_probe_number is deprecated: write $name" err)" 1
rm $system
for old in probe_count crs_probe_count; do
    refuses 0 "$old is deprecated" opalite run --mca report none --mca $old 5 true
    refuses 0 "$old is deprecated" env OPALITE_MCA_$old=5 opalite run --mca report none true
    gives $name "5 from command line" --mca $old 5
    holds out '.unknown == []'
done
printf '\n\ntimer_probe_priority = high\n' >$user
refuses 2 "timer_probe_priority: \"high\" is not an integer (from $PWD/$user:3)" info
grep -q "^crs  *direct" out
rm $user

# Variables, in a path from a file.
cat >paths.conf <<'END'
crs_base_dir = $SCRATCH/run-${JOB}
timer_probe_path = '$SCRATCH/kept'
timer_probe_text = $SCRATCH
END
# shellcheck disable=SC2016
literal='$SCRATCH/run-${JOB}' variable='$SCRATCH'
export SCRATCH=/big
refuses 2 "crs_base_dir: \"$literal\" uses \$JOB, which is not set: export it, or keep the \$ with single quotes (from $PWD/paths.conf:1)" info --tune paths.conf
export JOB=7
gives crs_base_dir "/big/run-7 from file ($PWD/paths.conf:1)" --tune paths.conf
quiet
gives timer_probe_path "$variable/kept from file ($PWD/paths.conf:2)" --tune paths.conf
gives timer_probe_text "$variable from file ($PWD/paths.conf:3)" --tune paths.conf
gives crs_base_dir "$literal from command line" --mca crs_base_dir "$literal"
expect 0 "timer_probe_path = '$variable/kept'" info --changed --tune paths.conf
echo "mca_base_param_files = \$PWD/paths.conf" >indirect.conf
gives crs_base_dir "/big/run-7 from file ($PWD/paths.conf:1)" --tune indirect.conf
mkdir -p "$literal"
gives crs_base_dir "/big/run-7 from file ($PWD/paths.conf:1)" --tune paths.conf
quiet
unset JOB

# Unknown names.
OPALITE_MCA_timr=posix expect 0 "did you mean timer?" info --json
holds out '.unknown == [{name: "timr", value: "posix", source: "environment", suggestion: "timer"}]'
run() { opalite run --mca report none "$@" -- true; }
OPALITE_MCA_TIMER=posix refuses 0 "did you mean timer?" run
OPALITE_MCA_timer_posix_Clock=1 refuses 0 "did you mean timer_posix_clock?" run
OPALITE_MCA_timer_prob_text=1 refuses 0 "did you mean timer_probe_text?" run --mca timer posix
OPALITE_MCA_mca_base_strct=1 refuses 0 "did you mean mca_base_strict?" run
OPALITE_MCA_timr=posix refuses 125 '"timr"' run --mca mca_base_strict true
refuses 125 "did you mean timer_base_verbose?" run --mca timer_base_verbos 1
refuses 2 '"zzzzzz" (from the command line)' info --mca zzzzzz 1
expect 0 "" run --mca crs_base_typo 1 --mca timer posix --mca timer_probe_typo 1
quiet
refuses 0 'no component is named "absent"' run --mca timer ^absent
refuses 2 "posix, probe" info --mca timer absent
expect 0 "timer/probe: available: priority 1 is below" run --mca timer_base_verbose component

# Views.
expect 0 "" info --json --param timer probe --level 4 --type int
holds out '[.params[].name] == ["timer_probe_priority", "timer_probe_count"] and .frameworks[0].components[0].version == "1.2.3"'
expect 0 "" info --json --selected-only --mca timer posix
holds out '.frameworks[0] | .selected == ["posix"] and (.components | length) == 1 and .interface == "1.0.0"'
expect 0 "told to fail" info --show-failed --mca timer_probe_priority 100 --mca timer_probe_fails 1
expect 0 "choices: off, fast" info --all
grep -q "^timer_probe_reads  (a counter)" out
expect 0 "mca:timer:probe:counter:timer_probe_reads" info --parsable
expect 0 "" info --json --param timer probe
holds out '.frameworks[0].components[0].counters == [{name: "timer_probe_reads", unit: "", help: "Reads"}]'
expect 0 "pkglibdir: $BUILD/lib/.libs/opalite" info --path all
expect 0 "Opalite 0." info --version
for wrong in "--level 0" "--type integer" "--param timr all" "--param timer absent" "--path x" "--json --parsable" --bogus extra; do
    read -ra words <<<"$wrong"
    refuses 2 "" info "${words[@]}"
done
refuses 1 "No space left" sh -c "opalite info >/dev/full"
expect 0 "" info --parseable --param timer probe --mca timer_probe_text $'a:"b\\"\nc'
for line in 'text:value:"a:\"b\\\"\nc"' 'text:help:"Some: text"' 'text:source:command line' count:status:writeable path:level:5 \
    bits:enumerator:value:4:c count:deprecated:no count:type:int count:synonym:name:timer_probe_number; do
    grep -qxF "mca:timer:probe:param:timer_probe_$line" out
done
expect 0 '\\xff' info --json --mca timer_probe_text $'\xff'

settings=(--mca timer_probe_text ' a # "b" ' --mca timer_probe_time 0.25 --mca timer_probe_bits "c,a" --mca timer probe --mca timer_probe_real 1e-7)
info --changed "${settings[@]}" >changed.conf
same "$(env -u OPALITE_MCA_mca_base_component_path opalite info --json --mca mca_base_param_files changed.conf | jq '[.params[] | select(.name != "mca_base_param_files").value]')" \
    "$(info --json "${settings[@]}" | jq '[.params[] | select(.name != "mca_base_param_files").value]')"
refuses 2 "set it in the environment" info --changed --mca timer_probe_text $'a\nb'
