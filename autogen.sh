#!/bin/sh
# Makes ./configure.
set -eu
cd "$(dirname "$0")"
autoreconf --install --force
