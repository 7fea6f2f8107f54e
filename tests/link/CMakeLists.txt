# Each script uses the library from outside, as a user would.

enable_language(CXX)

# With these, a script links xform-check to another build of the library.
set(check_parts ${CMAKE_CURRENT_BINARY_DIR}/check-parts-$<CONFIG>.txt)
file(GENERATE OUTPUT ${check_parts}
     CONTENT "$<JOIN:$<TARGET_OBJECTS:xform-check>,\n>\n$<TARGET_FILE:xform-driver>\n")

set(environment
    CC=${CMAKE_C_COMPILER}
    CXX=${CMAKE_CXX_COMPILER}
    CMAKE_GENERATOR=${CMAKE_GENERATOR}
    XFORM_BUILD_DIR=${PROJECT_BINARY_DIR}
    XFORM_CHECK=$<TARGET_FILE:xform-check>
    XFORM_CHECK_PARTS=${check_parts}
    XFORM_LIBRARY=$<TARGET_FILE:xform>
    XFORM_SIMDE=${simde_include}
    XFORM_VERSION=${PROJECT_VERSION})

set(names subdirectory fetch-content exports find-package pkg-config cpack cpp xform-check readme)
if(BUILD_SHARED_LIBS)
    list(APPEND names ctypes)
endif()
foreach(name ${names})
    add_test(NAME link-${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh)
    set_tests_properties(link-${name} PROPERTIES LABELS link ENVIRONMENT "${environment}")
endforeach()

# Never built: it gives clang-tidy and editors the callers' compile commands.
add_library(link-callers OBJECT EXCLUDE_FROM_ALL caller/numbers.c caller/peers.cpp)
set_target_properties(link-callers PROPERTIES C_STANDARD 99 CXX_STANDARD 17)
target_link_libraries(link-callers PRIVATE xform::xform)
