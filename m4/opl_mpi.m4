# OPL_MPI sets have_mpi, MPI_CFLAGS, MPI_LIBS and MPIEXEC from the compiler wrapper MPICC. Only its
# flags are used, so that one compiler builds everything.
AC_DEFUN([OPL_MPI], [
AC_ARG_WITH([mpi], [AS_HELP_STRING([--without-mpi], [do not build libopalite-mpi])])
AC_ARG_VAR([MPICC], [the MPI compiler wrapper, which chooses the MPI])
AC_ARG_VAR([MPIEXEC], [its launcher, for the tests])
AS_IF([test -n "$MPICC" && test -z "$with_mpi"], [with_mpi=yes])
have_mpi=false
AS_IF([test "x$with_mpi" != xno], [
    AC_CHECK_PROGS([MPICC], [mpicc])
    for opl_word in $(${MPICC:-false} -show 2>/dev/null); do
        AS_CASE([$opl_word],
            [-I*], [MPI_CFLAGS="$MPI_CFLAGS -isystem ${opl_word@%:@-I}"],
            [-D*], [MPI_CFLAGS="$MPI_CFLAGS $opl_word"],
            [-L*|-l*|-Wl,*|-pthread], [MPI_LIBS="$MPI_LIBS $opl_word"])
    done
    opl_cppflags=$CPPFLAGS opl_libs=$LIBS
    CPPFLAGS="$CPPFLAGS $MPI_CFLAGS" LIBS="$LIBS $MPI_LIBS"
    AC_MSG_CHECKING([for MPI 3])
    AC_LINK_IFELSE([AC_LANG_PROGRAM([[#include <mpi.h>]], [[MPI_Request r; return PMPI_Ibarrier(MPI_COMM_WORLD, &r);]])],
        [have_mpi=true; AC_MSG_RESULT([yes])], [AC_MSG_RESULT([no])])
    CPPFLAGS=$opl_cppflags LIBS=$opl_libs
    : ${MPIEXEC:=$(echo "${MPICC:-mpicc}" | sed 's/\(.*\)mpicc/\1mpiexec/')}])
AS_IF([test "x$with_mpi" = xyes && ! $have_mpi], [AC_MSG_ERROR([MPI was asked for, but "$MPICC -show" gives no flags that work])])
AC_SUBST([MPI_CFLAGS])
AC_SUBST([MPI_LIBS])
AM_CONDITIONAL([HAVE_MPI], [$have_mpi])
])
