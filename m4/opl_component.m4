# OPL_COMPONENT(FRAMEWORK, NAME, [LIBRARIES], [TEST], [WHY-NOT])
# Decides whether a component is a file of its own (the conditional DSO_FRAMEWORK_NAME), linked into
# libopalite (LINKED_FRAMEWORK_NAME), or left out because the shell test fails. Its source is
# components/FRAMEWORK/NAME.c, or the files of a folder of that name.
AC_DEFUN([OPL_COMPONENT], [
m4_append([opl_components], [$1 $2 $3
])
opl_known="$opl_known,$1,$1-$2"
AS_IF([$has_runtime && m4_default([$4], [true])],
    [AS_CASE([",$enable_mca_static,"],
        [,yes,|*,$1,*|*,$1-$2,*], [opl_how="linked in"; OPL_LINKED="$OPL_LINKED X($1_$2)"],
        [opl_how=yes])],
    [opl_how="no: $5"])
AM_CONDITIONAL([DSO_$1_$2], [test "$opl_how" = yes])
AM_CONDITIONAL([LINKED_$1_$2], [test "$opl_how" = "linked in"])
AS_IF([$has_runtime], [OPL_SUMMARY([$1/$2], [$opl_how])])
])

# OPL_WRITE_COMPONENT_RULES, after the last component, writes their rules as `configure` is made.
AC_DEFUN([OPL_WRITE_COMPONENT_RULES], [m4_syscmd([sh m4/component-rules.sh components/rules.am <<'END'
]m4_defn([opl_components])[END
])m4_assert(m4_sysval == 0)])

# OPL_SUMMARY(PART, VERDICT) adds a row to the table that configure ends with.
AC_DEFUN([OPL_SUMMARY], [opl_summary="$opl_summary
$(printf '  %-20s %s' "$1" "$2")"])

# OPL_OPTIONAL(VARIABLE, NAME, MODULES) looks for a library unless --without-NAME is given, and
# fails if --with-NAME is given and it is missing. Sets have_NAME.
AC_DEFUN([OPL_OPTIONAL], [
AC_ARG_WITH([$2], [AS_HELP_STRING([--without-$2], [build without $2])])
have_$2=false
AS_IF([$has_runtime && test "x$with_$2" != xno], [PKG_CHECK_MODULES([$1], [$3], [have_$2=true], [:])])
AS_IF([test "x$with_$2" = xyes && ! $have_$2], [AC_MSG_ERROR([--with-$2 was given, but pkg-config cannot find $3])])
])
