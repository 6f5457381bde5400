#!/bin/sh
# Usage: embed.sh DIRECTORY FILE...   Prints the files as the C array that `opalite new` writes out.
set -eu
cd "$1"
shift
echo '#include "mca/tools/new/templates.h"'
echo 'const template_file template_files[] = {'
for file; do
    printf '{"%s", (const unsigned char[]){\n' "${file#contrib/template/}"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0}},'
done
echo '{0}};'
