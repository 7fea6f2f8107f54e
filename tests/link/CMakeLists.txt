# Each script uses the library from outside, as a user would.

set(environment
    CC=${CMAKE_C_COMPILER}
    XFORM_BUILD_DIR=${PROJECT_BINARY_DIR}
    XFORM_LIBRARY=$<TARGET_FILE:xform>
    XFORM_VERSION=${PROJECT_VERSION})

foreach(name exports)
    add_test(NAME link-${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh)
    set_tests_properties(link-${name} PROPERTIES LABELS link ENVIRONMENT "${environment}")
endforeach()
