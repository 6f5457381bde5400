#!/bin/sh
# Prints a pkg-config file whose paths follow it when the install is moved.
set -eu
prefix=$1 libdir=$2 bindir=$3 includedir=$4 aclocaldir=$5 version=$6 is_shared=$7
shift 7
name=$1 description=$2 requires=$3 cflags=$4 libs=$5 private=$6

under_prefix() {
    case $1 in
    "$prefix"/*) echo "\${prefix}${1#"$prefix"}" ;;
    *) echo "$1" ;;
    esac
}

case $libdir in
"$prefix"/*) here="\${pcfiledir}/..$(echo "${libdir#"$prefix"}" | sed 's|/[^/][^/]*|/..|g')" ;;
*) here=$prefix ;;
esac

# Only a shared library must be found at run time.
case $name:$is_shared in
*-static:*) library="\${libdir}/lib${name%-static}.a" ;;
*:yes) library="-L\${libdir} -Wl,-rpath,\${libdir} -l$name" ;;
*) library="-L\${libdir} -l$name" ;;
esac

cat <<EOF
prefix=$here
libdir=$(under_prefix "$libdir")
bindir=$(under_prefix "$bindir")
includedir=$(under_prefix "$includedir")
aclocaldir=$(under_prefix "$aclocaldir")
componentdir=\${libdir}/opalite

Name: $name
Description: $description
Version: $version
Requires: $requires
Cflags: -I\${includedir}/opalite-1 $cflags
Libs: $library $libs
Libs.private: $private
EOF
