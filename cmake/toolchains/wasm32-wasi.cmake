# Toolchain for WebAssembly with SIMD, run under Node. Debian: clang-22 lld-22 wasi-libc libclang-rt-22-dev-wasm32.
set(CMAKE_SYSTEM_NAME WASI)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang-22)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_C_FLAGS_INIT "-msimd128 -Wno-deprecated") # clang prefers the name wasip1, but Debian's libc is under wasi
set(CMAKE_EXE_LINKER_FLAGS_INIT -Wl,-z,stack-size=1048576)
set(CMAKE_CROSSCOMPILING_EMULATOR node --no-warnings ${CMAKE_CURRENT_LIST_DIR}/run-wasi.mjs)
set(ENV{PKG_CONFIG_LIBDIR} /usr/lib/wasm32-wasi/pkgconfig) # not the libraries of the host
