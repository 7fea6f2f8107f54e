#!/usr/bin/env bash
# FetchContent from a git URL, shared, in a Debug build with -Ofast, on a system without SIMDe.
source "$(dirname "$0")/common.sh"

mkdir origin
cp -R "$source_dir"/{CMakeLists.txt,LICENSE,cmake,include,src} origin
git -C origin init --quiet
git -C origin add .
git -C origin -c user.name=test -c user.email=test@example.invalid -c commit.gpgSign=false commit --quiet -m Release
git -C origin tag --no-sign release

# An archive of the copy that we built with stands in for the pinned release, so that no network is needed.
mkdir simde-release
cp -RL "${XFORM_SIMDE:?}/simde" simde-release
tar -cf simde.tar simde-release

build_caller -DFROM=git -DXFORM_SOURCE="file://$work/origin" -DBUILD_SHARED_LIBS=ON -DCMAKE_BUILD_TYPE=Debug \
    -DCMAKE_C_FLAGS_DEBUG='-Ofast -march=native -flto' -DCMAKE_IGNORE_PATH="$XFORM_SIMDE;/usr/include;/usr/local/include" \
    -DXFORM_SIMDE_URL="file://$work/simde.tar" -DXFORM_SIMDE_SHA256="$(sha256sum simde.tar | cut -d ' ' -f 1)"
grep -q 'isystem [^ ]*/xform_simde-src' caller/compile_commands.json || fail "SIMDe was not fetched"
check_subproject

# Loading the library must not turn on flush-to-zero in a program that did not ask for it.
flags=(-I"$source_dir/include" -Lcaller/_deps/xform-build "-Wl,-rpath,$work/caller/_deps/xform-build" -lxform -lm)
run_c99_caller
