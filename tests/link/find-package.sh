#!/usr/bin/env bash
# find_package(xform) works from an install that was moved, and that names neither SIMDe nor where it was built.
source "$(dirname "$0")/common.sh"

install_and_move
if grep -rIliF -e simde -e "$work/installed" -e "$source_dir" -e "$build_dir" "$libdir"; then
    fail "the install depends on the build"
fi
build_caller -DFROM=package -DCMAKE_PREFIX_PATH="$prefix" -DWANTED_VERSION="$version"
