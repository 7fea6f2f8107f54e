# xform-bench is one file that carries shared objects: xform, the harness, each build of each peer, and their libraries.

include(CheckCCompilerFlag)

# Embeds a file. A peer has a build; any other object is loaded at the start, in the order of these calls.
function(xform_bench_embed name build file)
    set_property(GLOBAL APPEND PROPERTY xform_bench_objects "${name}|${build}|${file}")
endfunction()

function(xform_bench_module target)
    add_library(${target} MODULE ${ARGN})
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_FUNCTION_LIST_DIR} ${PROJECT_SOURCE_DIR}/include)
    target_link_libraries(${target} PRIVATE m)
    target_link_options(${target} PRIVATE LINKER:--as-needed)
    # In strict ISO C gcc would not fuse a peer's multiplications and additions, as it does by default.
    set_target_properties(${target} PROPERTIES C_EXTENSIONS ON PREFIX ""
        C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench/lib)
endfunction()

set(peer_builds portable)
set(portable_flags -O3)
set(shared_flags -O3 -DBENCH_SHARED)
set(v3_flags -O3 -march=x86-64-v3)
if(XFORM_TARGET_X86)
    set(native_flags -O3 -march=native)
else()
    set(native_flags -O3 -mcpu=native)
endif()

# A build exists if the compiler takes its flags. The macros that they define say what it needs of a CPU.
foreach(build v3 native)
    execute_process(COMMAND ${CMAKE_C_COMPILER} ${${build}_flags} -dM -E -x c /dev/null
                    OUTPUT_VARIABLE macros RESULT_VARIABLE failed ERROR_QUIET)
    if(NOT failed AND NOT (CMAKE_CROSSCOMPILING AND build STREQUAL "native"))
        list(PREPEND peer_builds ${build})
        string(REGEX MATCHALL "__[A-Z0-9_]+ 1\n" macros "${macros}")
        string(REGEX REPLACE " 1\n;?" "," ${build}_macros "${macros}")
    endif()
endforeach()

# xform_bench_peer(NAME SOURCES file... [LIBRARIES target...] [BUILDS build...])
# The sources define bench_peer (harness/loop.h). They get none of the library's floating-point flags.
function(xform_bench_peer name)
    cmake_parse_arguments(PARSE_ARGV 1 peer "" "" "SOURCES;LIBRARIES;BUILDS")
    if(NOT peer_BUILDS)
        set(peer_BUILDS ${peer_builds})
    endif()
    foreach(build ${peer_BUILDS})
        set(target peer-${name}-${build})
        xform_bench_module(${target} ${peer_SOURCES})
        target_compile_options(${target} PRIVATE ${${build}_flags} -DNDEBUG)
        target_link_libraries(${target} PRIVATE ${peer_LIBRARIES})
        xform_bench_embed(${name} ${build} $<TARGET_FILE:${target}>)
    endforeach()
endfunction()

# Writes the C file that holds all that was embedded.
function(xform_bench_write_payload source)
    get_property(objects GLOBAL PROPERTY xform_bench_objects)
    set(index 0)
    foreach(object ${objects})
        string(REGEX MATCH "^([^|]*)\\|([^|]*)\\|(.*)" object "${object}")
        string(APPEND embeds "static const unsigned char object${index}[] = {\n#embed \"${CMAKE_MATCH_3}\"\n};\n")
        string(APPEND rows "    {\"${CMAKE_MATCH_1}\", \"${CMAKE_MATCH_2}\", \"${CMAKE_MATCH_3}\", "
                           "object${index}, sizeof object${index}},\n")
        list(APPEND files "${CMAKE_MATCH_3}")
        math(EXPR index "${index} + 1")
    endforeach()
    configure_file(launcher/payload.c.in ${source}.in @ONLY)
    file(GENERATE OUTPUT ${source}.txt INPUT ${source}.in)
    # The copy makes the embedded files be built before the source is compiled.
    add_custom_command(OUTPUT ${source} COMMAND ${CMAKE_COMMAND} -E copy ${source}.txt ${source}
                       DEPENDS ${source}.txt ${files} VERBATIM)
endfunction()
