# Toolchain for 64-bit Arm Linux, run under qemu. conda-forge: gcc_impl_linux-aarch64. Debian: qemu-user.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
find_program(CMAKE_C_COMPILER NAMES aarch64-conda-linux-gnu-gcc aarch64-linux-gnu-gcc REQUIRED)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static) # so that qemu needs no Arm libraries
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64)
set(ENV{PKG_CONFIG_LIBDIR} /usr/lib/aarch64-linux-gnu/pkgconfig) # not the libraries of the host
