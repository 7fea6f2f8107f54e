# Toolchain for 64-bit Arm Linux, run under qemu. conda-forge: gcc_impl_linux-aarch64. Debian: qemu-user.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
find_program(CMAKE_C_COMPILER NAMES aarch64-conda-linux-gnu-gcc aarch64-linux-gnu-gcc REQUIRED)
execute_process(COMMAND ${CMAKE_C_COMPILER} -print-file-name=ld-linux-aarch64.so.1 OUTPUT_VARIABLE arm_loader)
cmake_path(GET arm_loader PARENT_PATH arm_libraries)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -L ${arm_libraries}/..)
set(ENV{PKG_CONFIG_LIBDIR} /usr/lib/aarch64-linux-gnu/pkgconfig) # not the libraries of the host
