# The target xform: its backends, and the flags that its results depend on.

include(CheckCCompilerFlag)
include(CheckCSourceCompiles)

# The compiler is asked, because CMAKE_SYSTEM_PROCESSOR has many spellings and does not follow -m32 or --target.
function(xform_check_target result condition)
    check_c_source_compiles("#if !(${condition})\n#error\n#endif\nint main(void) { return 0; }" ${result})
endfunction()
xform_check_target(XFORM_TARGET_X86 "defined __x86_64__ || defined __i386__")
xform_check_target(XFORM_TARGET_AARCH64 "defined __aarch64__")
xform_check_target(XFORM_TARGET_ARMV7 "defined __arm__ && __ARM_ARCH_PROFILE == 'A'")

if(XFORM_TARGET_X86)
    set(backend_folders sse avx2 avx512)
    set(backend_definitions XF_HAVE_SSE2 XF_HAVE_AVX2 XF_HAVE_AVX512)
elseif(XFORM_TARGET_AARCH64)
    set(backend_folders neon)
    set(backend_definitions XF_HAVE_NEON)
else()
    set(backend_folders sse)
    set(backend_definitions XF_HAVE_SSE2)
endif()

# These follow the caller's flags on the command line, and so undo any that would change a result.
if(MSVC) # clang-cl
    set(same_bits_options /fp:precise /clang:-ffp-contract=off)
    set(avx2_options /arch:AVX2)
    set(avx512_options /arch:AVX512)
else()
    # Contraction is named twice: clang's -fno-fast-math warns if it finds it on, and may also reset it.
    set(same_bits_options -ffp-contract=off -fno-fast-math -ffp-contract=off -fno-math-errno)
    if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
        # gcc's vectorizers fuse quaternion products in spite of -ffp-contract=off. Each is named, because
        # -fno-tree-vectorize does not undo a flag that asks for one of them.
        list(APPEND same_bits_options -fno-tree-loop-vectorize -fno-tree-slp-vectorize -fno-single-precision-constant)
        list(APPEND same_bits_options -fexcess-precision=fast) # or ISO C on s390x would compute floats in double
    endif()
    if(XFORM_TARGET_X86)
        list(APPEND same_bits_options -msse2 -mfpmath=sse)
    elseif(XFORM_TARGET_ARMV7)
        list(APPEND same_bits_options -mfpu=vfpv3-d16) # 32-bit NEON flushes subnormals and only estimates quotients
    endif()
    set(avx2_options -mavx2)
    set(avx512_options -mavx512f -mavx512dq -mavx512vl -mavx512bw)
endif()

# As one group, or CMake would drop each flag that has come before.
string(JOIN " " same_bits_flags ${same_bits_options})

# Compiles a target's sources as the library's own.
function(xform_compile_as_library target)
    target_include_directories(${target} BEFORE PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include)
    target_include_directories(${target} SYSTEM PRIVATE ${simde_include})
    target_compile_definitions(${target} PRIVATE ${backend_definitions})
    # Link-time optimisation would inline our arithmetic into code that is built with the caller's flags.
    target_compile_options(${target} PRIVATE "SHELL:${same_bits_flags}" -fno-lto)
    set_target_properties(${target} PROPERTIES C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
endfunction()

# The backends take longest to compile, so they start first.
set(library_sources)
foreach(folder ${backend_folders} scalar tree math dispatch base)
    file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${folder}/*.c)
    list(APPEND library_sources ${sources})
    if(folder MATCHES "^avx")
        # For this target only: the tests build the same files again for the baseline, through SIMDe.
        set_property(SOURCE ${sources} PROPERTY COMPILE_OPTIONS
                     "$<$<STREQUAL:$<TARGET_PROPERTY:NAME>,xform>:${${folder}_options}>")
    endif()
endforeach()

add_library(xform ${library_sources})
add_library(xform::xform ALIAS xform)
xform_compile_as_library(xform)
target_include_directories(xform INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
set_target_properties(xform PROPERTIES
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR} # until 1.0, a minor version may change the interface
    DEFINE_SYMBOL XFORM_BUILDING_SHARED)

if(NOT MSVC)
    target_link_libraries(xform PUBLIC m)
    if(NOT CMAKE_C_FLAGS MATCHES "(^| )-O")
        # A caller with no build type still gets the speed, unless its add_compile_options() says otherwise.
        target_compile_options(xform BEFORE PRIVATE $<$<CONFIG:>:-O3>)
    endif()
    # Linked with -Ofast or -ffast-math, a shared library turns on flush-to-zero in every process that loads it.
    target_link_options(xform PRIVATE -O2 -fno-fast-math -fno-unsafe-math-optimizations)
endif()

if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    # One public function calls another directly or inlines it, without the PLT.
    target_compile_options(xform PRIVATE -fno-semantic-interposition)
    target_link_options(xform PRIVATE LINKER:-Bsymbolic-functions LINKER:--exclude-libs,ALL)
endif()

if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
    # On Windows gcc spills wide vectors with aligned moves to a stack that it has not aligned.
    check_c_compiler_flag(-Wa,-muse-unaligned-vector-move XFORM_HAVE_UNALIGNED_MOVES)
    target_compile_options(xform PRIVATE $<$<BOOL:${XFORM_HAVE_UNALIGNED_MOVES}>:-Wa,-muse-unaligned-vector-move>)
    target_link_options(xform PRIVATE -static-libgcc) # or counting bits would need libgcc's DLL beside ours
endif()
