# Autoconf macros for code that builds against Opalite.
#
# OPALITE_COMPONENT   for a component of one of Opalite's frameworks. Sets OPALITE (the command),
#                     OPALITE_CFLAGS, OPALITE_LIBS, OPALITE_COMPONENT_LDFLAGS and componentdir.
# OPALITE_COMPONENT([TOOL])
#                     for a component of another project's, whose tool is TOOL. Sets the same, for
#                     libopalite-mca alone, and OPALITE_TOOL, which is $OPALITE without a TOOL.
# OPALITE_MCA         for a project with frameworks of its own. Sets the same but componentdir,
#                     for libopalite-mca alone, and makes Opalite's prefix the default.
# OPALITE_MCA_TOOLS   after OPALITE_MCA, for the project's own tool. Sets OPALITE_TOOLS_CFLAGS and
#                     OPALITE_TOOLS_LIBS.
#
# They use the Opalite that is on PATH, or else the one that pkg-config knows.
#serial 3

AC_DEFUN([_OPALITE_FIND], [
AC_ARG_VAR([OPALITE], [the opalite command of the install to build against])
AC_PATH_PROG([OPALITE], [opalite])
AS_IF([test -n "$OPALITE"], [
    PKG_CONFIG_PATH=$("$OPALITE" info --path pkgconfigdir | sed 's/^pkgconfigdir: //')${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}
    export PKG_CONFIG_PATH])
PKG_CHECK_MODULES([OPALITE], [$1])
AS_IF([test -z "$OPALITE"], [OPALITE=$($PKG_CONFIG --variable=bindir $1)/opalite])
AC_SUBST([OPALITE_COMPONENT_LDFLAGS], ['-avoid-version -shared -shrext .so'])
])

AC_DEFUN([OPALITE_COMPONENT], [
m4_if(m4_default([$1], [opalite]), [opalite], [
    _OPALITE_FIND([opalite])
    AC_SUBST([OPALITE_TOOL], [$OPALITE])
], [
    _OPALITE_FIND([opalite-mca])
    AC_ARG_VAR([OPALITE_TOOL], [the $1 of the install to build against])
    AC_PATH_PROG([OPALITE_TOOL], [$1])
    AS_IF([test -z "$OPALITE_TOOL"], [AC_MSG_ERROR([there is no $1: put it on PATH, or set OPALITE_TOOL])])
])
AC_ARG_WITH([component-dir],
    [AS_HELP_STRING([--with-component-dir=DIR], [install the component here, not beside the project's own])],
    [componentdir=$withval],
    [componentdir=$("$OPALITE_TOOL" info --path pkglibdir | sed 's/^pkglibdir: //')
     AS_CASE([$componentdir], [/*], [],
         [AC_MSG_ERROR([$OPALITE_TOOL cannot say where components are installed: give --with-component-dir])])
     AS_IF([test "x$prefix" != xNONE], [componentdir='${libdir}'/$(basename "$componentdir")])])
AC_SUBST([componentdir])
])

AC_DEFUN([OPALITE_MCA], [
_OPALITE_FIND([opalite-mca])
AS_IF([test "x$prefix" = xNONE], [
    prefix=$("$OPALITE" info --path prefix 2>/dev/null | sed 's/^prefix: //')
    test -n "$prefix" || prefix=$(cd "$($PKG_CONFIG --variable=prefix opalite-mca)" && pwd)])
])

AC_DEFUN([OPALITE_MCA_TOOLS], [
AC_REQUIRE([OPALITE_MCA])
PKG_CHECK_MODULES([OPALITE_TOOLS], [opalite-tools])
])
