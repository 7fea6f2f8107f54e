# Two targets for tests, fuzzers and xform-check. Neither is installed.

# xform-internal archives the library's own objects, so the xfi_ symbols can be reached in a shared build too.
add_library(xform-internal STATIC EXCLUDE_FROM_ALL $<TARGET_OBJECTS:xform>)
set_target_properties(xform-internal PROPERTIES LINKER_LANGUAGE C)
target_include_directories(xform-internal INTERFACE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
target_include_directories(xform-internal SYSTEM INTERFACE ${simde_include})
target_compile_definitions(xform-internal INTERFACE ${backend_definitions})
target_compile_options(xform-internal INTERFACE "SHELL:${same_bits_flags}")
target_link_libraries(xform-internal INTERFACE $<$<NOT:$<BOOL:${MSVC}>>:m>)

# xform-emulated holds the tables xfi_kernels_NAME_emulated, which run on any CPU, and defines XF_HAVE_NAME_EMULATED
# for each.
set(XFORM_EMULATE "neon;avx512" CACHE STRING "Backends that tests and fuzzers also run through SIMDe: neon, avx2, avx512")
set(emulated_sources)
set(emulated_definitions)
foreach(backend ${XFORM_EMULATE})
    file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${backend}/*.c)
    list(APPEND emulated_sources ${sources})
    string(TOUPPER XF_HAVE_${backend}_EMULATED definition)
    list(APPEND emulated_definitions ${definition})
endforeach()

if(emulated_sources)
    add_library(xform-emulated STATIC EXCLUDE_FROM_ALL ${emulated_sources})
    xform_compile_as_library(xform-emulated)
    target_compile_definitions(xform-emulated PRIVATE XF_EMULATED XF_COMPACT)
    if(NOT MSVC)
        target_compile_options(xform-emulated PRIVATE -O1 -g1 -Wno-psabi) # emulated vectors are slow to compile
        # Without inlining gcc cannot see which lanes are set. It checks the same code in the library.
        target_compile_options(xform-emulated PRIVATE $<$<C_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
    endif()
else()
    add_library(xform-emulated INTERFACE)
endif()
target_compile_definitions(xform-emulated INTERFACE ${emulated_definitions})
target_link_libraries(xform-emulated INTERFACE xform-internal)
