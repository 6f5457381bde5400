#!/bin/sh
# Usage: amalgamate.sh TOP VERSION FOLDER [CONDITION | SOURCE]...
# Writes mca.h and mca.c in FOLDER. A condition, as in "#if X", holds for the sources that follow it.
set -eu
export LC_ALL=C
version=$2
into=$(cd "$3" && pwd)
cd "$1"
shift 3

# These are in the header, so that a component need link nothing.
inline='mca_(format_line|error_set|error_errno|log|need)'

# inlined SKIPPED-HEADERS ITEM...: each of our headers goes where it is first included. The system's
# are kept from the pragma that hides our own names.
inlined() {
    awk -v inline="^[A-Za-z].*[ *]${inline}[(]" '
        function hide(wanted) {
            if (wanted != is_hiding) print "MCA_" (wanted ? "BEGIN" : "END") "_HIDING"
            is_hiding = wanted
        }
        function copy(path,    line, name) {
            if (path ~ ARGV[1] || path in seen) return
            seen[path] = 1
            print "\n/* ======== " path " ======== */"
            while ((getline line <path) > 0) {
                if (line ~ /^#include ["<]mca\//) {
                    name = substr(line, 11, length(line) - 11)
                    copy(line ~ /</ ? "mca/include/" name : name)
                    continue
                }
                hide(line !~ /^#include/)
                if (line ~ inline) sub(/^(MCA_PRINTF[(][0-9][)] )?/, "&static inline ", line)
                print line
            }
            close(path)
        }
        BEGIN {
            hide(1)
            for (i = 2; i < ARGC; i++) {
                if (ARGV[i] !~ /^#/) copy(ARGV[i])
                else print "\n" ARGV[i]
            }
            hide(0)
        }' "$@"
}

# The functions and data that a linker sees, of those that these files declare.
renames() {
    grep -hE '^(extern|[A-Za-z].*[(])' "$@" | grep -vE '^(static|typedef|template)' |
        grep -oE '(^|[ *])mca_[a-z_]+([(]|\[|_row[,;])' | tr -d ' *([,;' | grep -vxE "$inline" | sort -u |
        sed 's/.*/#define & MCA_EMBEDDED(&)/'
}

notice() {
    echo "/* Opalite's Modular Component Architecture $version, made by \`make amalgamation\`. $1"
    echo
    sed 's/^./   &/' LICENSE
    echo "*/"
}

{
    notice "Its other half is mca.c."
    cat <<'END'
#ifndef MCA_AMALGAMATION_H
#define MCA_AMALGAMATION_H

#ifdef __cplusplus
#define MCA_BEGIN_HIDING
#define MCA_END_HIDING
#else
#define MCA_BEGIN_HIDING _Pragma("GCC visibility push(hidden)")
#define MCA_END_HIDING _Pragma("GCC visibility pop")
#endif

/* With -DMCA_EMBED=NAME, even two static libraries that each have a copy share no name. */
#ifdef MCA_EMBED
#define MCA_EMBEDDED_AS(project, name) project##name
#define MCA_EMBEDDED_IN(project, name) MCA_EMBEDDED_AS(project, name)
#define MCA_EMBEDDED(name) MCA_EMBEDDED_IN(MCA_EMBED, _##name)
END
    renames mca/include/mca/error.h mca/include/mca/param.h mca/include/mca/context.h mca/include/mca/inspect.h
    echo "#endif"
    inlined '^mca/base/base.h' mca/include/mca/mca.h mca/base/calls.c
    echo "#endif"
} >"$into/mca.h.tmp"

{
    notice "It needs only the C library."
    cat <<END
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include "mca.h"
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#pragma GCC diagnostic ignored "-Wunused-function"
#define OPL_VERSION "$version"

#ifdef MCA_EMBED
END
    renames mca/base/base.h mca/params/params.h mca/load/*.h mca/select/select.h mca/select/forward.c
    echo "#endif"
    inlined '^mca/(include/|base/calls.c)' "$@"
} >"$into/mca.c.tmp"
mv "$into/mca.h.tmp" "$into/mca.h"
mv "$into/mca.c.tmp" "$into/mca.c"
