# _OPL_FORTRAN_DESCRIPTORS(DIRECTORY) succeeds if C, with the ISO_Fortran_binding.h that is there,
# reads what $FC passes. Each compiler lays its descriptors out in its own way.
AC_DEFUN([_OPL_FORTRAN_DESCRIPTORS], [
cat >conftest.c <<END
#include <ISO_Fortran_binding.h>
int is_understood(const CFI_cdesc_t *a)
{
    return a->version == CFI_VERSION && a->rank == 2 && a->type == CFI_type_double &&
           a->elem_len == 8 && a->dim[[0]].extent == 3 && a->dim[[0]].sm == 16 &&
           a->dim[[1]].extent == 7 && a->dim[[1]].sm == 40;
}
END
cat >conftest.f90 <<END
use, intrinsic :: iso_c_binding
interface
    integer(c_int) function is_understood(a) bind(c)
        import
        type(*), dimension(..) :: a
    end function
end interface
real(c_double) :: a(5, 7) = 0
if (is_understood(a(::2, :)) == 0) error stop
end
END
$CC ${$1:+-isystem "$$1"} $CPPFLAGS -c conftest.c -o conftest-c.o >&AS_MESSAGE_LOG_FD 2>&1 &&
    $FC $FCFLAGS conftest.f90 conftest-c.o -o conftest >&AS_MESSAGE_LOG_FD 2>&1 &&
    { test "$cross_compiling" = yes || ./conftest >&AS_MESSAGE_LOG_FD 2>&1; }])

# OPL_FORTRAN sets have_fortran, FC, and the flags for it and for the C that reads its descriptors.
AC_DEFUN([OPL_FORTRAN], [
AC_ARG_WITH([fortran], [AS_HELP_STRING([--without-fortran], [do not build the Fortran module])])
AC_ARG_VAR([FC], [the Fortran compiler, whose programs alone can use the module])
AC_ARG_VAR([FCFLAGS], [its flags])
AS_IF([test -n "$FC" && test -z "$with_fortran"], [with_fortran=yes])
have_fortran=false
AS_IF([test "x$with_fortran" != xno && test "$cross_compiling" != yes], [AC_CHECK_PROGS([FC], [gfortran ifx flang])])
AS_IF([test "x$with_fortran" != xno && test -n "$FC"], [
    : ${FCFLAGS=-g -O2}
    AC_MSG_CHECKING([for Fortran 2018])
    cat >conftest.f90 <<END
subroutine take(name, data) bind(c)
    implicit none (type, external)
    character(*), intent(in) :: name
    type(*), dimension(..) :: data
    stop rank(data) + len(name), quiet=.true.
end subroutine
END
    AS_IF([$FC $FCFLAGS -fPIC -c conftest.f90 >&AS_MESSAGE_LOG_FD 2>&1], [have_fortran=true])
    rm -f conftest.f90 conftest.o
    AC_MSG_RESULT([$($have_fortran && echo yes || echo no)])])
AS_IF([$have_fortran], [
    FORTRAN_FLAGS=-fPIC
    AS_IF([$FC --version 2>&1 | grep -q 'GNU Fortran'], [
        dnl gfortran 12 gives these warnings for any text that a bind(c) procedure takes.
        FORTRAN_FLAGS="-fPIC -frecursive -std=f2018 -Wall -Wextra -Wno-c-binding-type -Wno-uninitialized $WERROR"])
    AC_MSG_CHECKING([for the ISO_Fortran_binding.h of $FC])
    have_fortran=false
    opl_home=$(dirname "$(realpath "$(command -v "${FC%% *}")")")/..
    dnl flang's, ifx's, gfortran's, and what CPPFLAGS gives.
    for opl_folder in "$opl_home/include/flang" "$opl_home/opt/compiler/include" \
        "$($FC -print-file-name=include 2>/dev/null)" ""; do
        test -z "$opl_folder" || test -r "$opl_folder/ISO_Fortran_binding.h" || continue
        AS_IF([_OPL_FORTRAN_DESCRIPTORS([opl_folder])], [
            have_fortran=true
            FORTRAN_CPPFLAGS=${opl_folder:+-isystem $opl_folder}
            break])
    done
    rm -f conftest conftest.c conftest.f90 conftest-c.o
    AC_MSG_RESULT([$($have_fortran && echo "${opl_folder:-yes}" || echo no)])])
AS_IF([test "x$with_fortran" = xyes && ! $have_fortran],
    [AC_MSG_ERROR([Fortran was asked for, but "$FC" is no Fortran 2018 compiler (gfortran 12 is), its programs do not run, or $CC does not find its own ISO_Fortran_binding.h: see config.log, and set FC, or add that header's folder to CPPFLAGS with -I])])
AC_SUBST([FORTRAN_FLAGS])
AC_SUBST([FORTRAN_CPPFLAGS])
AM_CONDITIONAL([HAVE_FORTRAN], [$have_fortran])
])
