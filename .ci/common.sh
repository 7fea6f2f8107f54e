# shellcheck shell=bash
# What ./dev and .ci/run share. Both run in the project's root.

cores=$(getconf _NPROCESSORS_ONLN)
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$cores}
export CTEST_PARALLEL_LEVEL=${CTEST_PARALLEL_LEVEL:-$cores}

die() {
    echo "${0##*/}: $*" >&2
    exit 1
}

# packages GROUP...: the Debian packages of each group. gcc 16, CMake 4.4 and Node.js 26 are taken from the PATH.
packages() {
    local group
    for group; do
        case $group in
        build) echo binutils libc6-dev ninja-build libsimde-dev ;;
        bench) echo pkg-config libbenchmark-dev libcglm-dev libglm-dev libeigen3-dev libgraphene-1.0-dev ;;
        test) echo pkg-config git python3 libcriterion-dev libcglm-dev libglm-dev \
            libegl-dev libgles-dev libegl-mesa0 libgl1-mesa-dri ;;
        clang) echo clang-22 libclang-rt-22-dev libomp-22-dev llvm-22 ;;
        compare) echo python3 python3-matplotlib ;;
        estimate) echo python3 qemu-user llvm-19 ;;
        docs) echo doxygen ;;
        lint) echo git clang-format-22 clang-tidy-22 shellcheck python3-flake8 mypy ;;
        cross) echo qemu-user lld-22 wasi-libc libclang-rt-22-dev-wasm32 ;;
        other_cpus) echo binutils-{aarch64-linux-gnu,arm-linux-gnueabihf,{i686,powerpc64le,riscv64,s390x}-linux-gnu} \
            {libc6-dev,libgcc-12-dev}-{arm64,armhf,i386,ppc64el,riscv64,s390x}-cross ;;
        wine) echo wine wine64 ;;
        *) die "no group of packages is named $group" ;;
        esac
    done
}

# need GROUP...: installs the packages that are missing, or names them where there is no apt.
need() {
    local wanted package missing=() as_root=()
    read -ra wanted <<<"$(packages "$@" | tr ' ' '\n' | sort -u | tr '\n' ' ')"
    if ! command -v apt-get >/dev/null; then
        echo "This needs your system's equivalents of these Debian packages: ${wanted[*]}"
        return
    fi
    for package in "${wanted[@]}"; do
        [[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}"
    if ((EUID)); then
        command -v sudo >/dev/null || die "install them as root, then run this again"
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq || echo "Going on with the package lists that are here" >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Puts conda-forge's gcc for Arm and for Windows on the PATH. Debian's cross compilers are too old for C23.
need_cross_gcc() {
    local folder=$PWD/build/cross-gcc
    if [[ ! -e $folder/complete ]]; then
        command -v micromamba >/dev/null || die "this needs micromamba, to install cross compilers from conda-forge"
        echo "Installing cross compilers in $folder"
        rm -rf "$folder"
        micromamba create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge \
            {gcc_impl_linux-aarch64,gxx_impl_linux-aarch64,gcc_impl_win-64}'=15.2'
        touch "$folder/complete"
    fi
    PATH=$folder/bin:$PATH
}

# configure NAME CMAKE_ARGUMENT...: configures build/NAME.
configure() {
    local extra
    read -ra extra <<<"${XFORM_CMAKE_ARGS:-}"
    cmake -S . -B "build/$1" -G Ninja --log-level=NOTICE "${@:2}" ${extra[@]+"${extra[@]}"}
}

# compile NAME [TARGET...]: builds the targets, or all, in build/NAME.
compile() {
    cmake --build "build/$1" -- "${@:2}"
}

# run_tests NAME [CTEST_ARGUMENT...]
run_tests() {
    rm -f "build/$1"/tests/*.tap
    ctest --test-dir "build/$1" --output-on-failure --no-tests=error --timeout 900 "${@:2}"
    count_tests "$1"
}

# count_tests NAME, after a run that passed. ctest sees a whole suite of Criterion or unittest as one test and hides its
# skips, so the count comes from the suites' own reports.
count_tests() {
    find "build/$1" \( -name LastTest.log -o -name '*.tap' \) -exec awk '
        /^Test Passed/ { passed++ }
        /^TAP version/ { passed-- }
        /^Ran [0-9]+ tests? in/ { passed += $2 - 1 }
        /^OK \(skipped=/ { n = substr($0, 13) + 0; skipped += n; passed -= n }
        /^ok - .*# SKIP/ { skipped++; print "Skipped " substr($0, 6); next }
        /^ok - / { passed++ }
        END { printf "%d passed, 0 failed, %d skipped\n", passed, skipped }' {} +
}

# The build of ./dev test.
configure_test() {
    configure test -DBUILD_SHARED_LIBS=ON -DXFORM_BUILD_TESTS=ON -DXFORM_BUILD_EXAMPLES=ON
}

# All of the project's code under clang, with a static library: for clang-tidy, and as the second compiler.
configure_clang() {
    CC=clang-22 CXX=clang++-22 configure clang -DXFORM_BUILD_TESTS=ON -DXFORM_BUILD_EXAMPLES=ON -DXFORM_BUILD_BENCH=ON
}

# The fuzzers and all that they link, under ASan and UBSan.
configure_fuzz() {
    CC=clang-22 configure fuzz -DXFORM_BUILD_FUZZ=ON -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS=-O1 "$@"
}

# run_fuzzers CORPUS SECONDS [FLAG...]: runs each target on its own folder of CORPUS, and keeps a failing input there.
run_fuzzers() {
    local fuzzer corpus
    for fuzzer in build/fuzz/fuzz/fuzz-*; do
        corpus=$1/${fuzzer##*/}
        mkdir -p "$corpus"
        echo "Running ${fuzzer##*/} for $2 s"
        "$fuzzer" -max_total_time="$2" -artifact_prefix="$corpus-" -len_control=0 -max_len=1024 -verbosity=0 \
            -print_funcs=0 -print_final_stats=1 "${@:3}" "$corpus"
    done
}
