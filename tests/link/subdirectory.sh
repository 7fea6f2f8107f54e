#!/usr/bin/env bash
# add_subdirectory, static, with no build type, from a caller with fast math, its own CPU and link-time optimisation.
source "$(dirname "$0")/common.sh"

build_caller -DFROM=subdirectory -DXFORM_SOURCE="$source_dir" -DCMAKE_INTERPROCEDURAL_OPTIMIZATION=ON \
    -DCMAKE_C_FLAGS='-Werror -ffast-math -ffp-contract=fast -march=native -ftree-vectorize -ftree-slp-vectorize' \
    -DXFORM_SIMDE_INCLUDE_DIR="${XFORM_SIMDE:?}"
check_subproject
grep '"command".*/xform\.dir/' caller/compile_commands.json >commands
if grep -v ' -O3 ' commands; then fail "the library was not optimised"; fi
