# Debian's Python packages are seen only by Debian's interpreter, which need not be the first on the PATH.
find_program(XFORM_PYTHON python3 HINTS /usr/bin REQUIRED)

# add_python_test(NAME MODULES module... [ENVIRONMENT name=value...])
function(add_python_test name)
    cmake_parse_arguments(test "" "" "MODULES;ENVIRONMENT" ${ARGN})
    add_test(NAME ${name} COMMAND ${XFORM_PYTHON} -B -m unittest ${test_MODULES}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_property(TEST ${name} PROPERTY ENVIRONMENT PYTHONPATH=${PROJECT_SOURCE_DIR}/bench/report ${test_ENVIRONMENT})
    set_property(TEST ${name} PROPERTY LABELS bench)
endfunction()

add_python_test(report MODULES test_reading test_comparing test_page test_publish)

if(XFORM_BUILD_BENCH)
    add_library(wrong-sine MODULE wrong_sine.c)
    add_python_test(bench MODULES test_program test_cases
                    ENVIRONMENT XFORM_BENCH=$<TARGET_FILE:xform-bench> WRONG_SINE=$<TARGET_FILE:wrong-sine>
                                XFORM_HARNESS=$<TARGET_FILE:xform-bench-harness>)
endif()
