#!/bin/sh
# Runs the host on the components that were just built.
set -eu
host() {
    ./yourname-host --mca mca_base_param_files none --mca mca_base_component_path .libs "$@"
}
test "$(host)" = "plain: Hello, world."
test "$(host --mca yourname loud --mca yourname_loud_marks 2)" = "loud: HELLO, world!!"
