find_package(PkgConfig REQUIRED)
pkg_check_modules(CRITERION REQUIRED IMPORTED_TARGET criterion)
find_package(Threads REQUIRED)

add_library(test-base INTERFACE)
target_include_directories(test-base INTERFACE . ${PROJECT_SOURCE_DIR})
target_compile_definitions(test-base INTERFACE XFORM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test-base INTERFACE xform-internal Threads::Threads)

# One Criterion program for each folder, with the helpers of support/. Further arguments are libraries.
file(GLOB support CONFIGURE_DEPENDS support/*.c)
function(add_suite name)
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.c)
    add_executable(test-${name} ${sources} ${support})
    target_link_libraries(test-${name} PRIVATE ${ARGN} test-base PkgConfig::CRITERION)
    add_test(NAME ${name} COMMAND test-${name} --tap=${name}.tap)
    set_tests_properties(${name} PROPERTIES LABELS unit FAIL_REGULAR_EXPRESSION "Tested: 0 "
                         ENVIRONMENT ASAN_OPTIONS=abort_on_error=1) # or a leak is printed and passes
endfunction()

add_suite(math)
add_suite(kernels xform-driver xform-emulated)
add_suite(tree xform-driver xform-emulated)
target_sources(test-tree PRIVATE math/expect.c)

# One plain program for each file, because Criterion does not run under ThreadSanitizer.
add_custom_target(test-threads)
file(GLOB sources CONFIGURE_DEPENDS threads/*.c)
foreach(source ${sources})
    cmake_path(GET source STEM name)
    add_executable(test-threads-${name} ${source})
    target_link_libraries(test-threads-${name} PRIVATE test-base)
    add_dependencies(test-threads test-threads-${name})
    add_test(NAME threads-${name} COMMAND test-threads-${name})
    set_tests_properties(threads-${name} PROPERTIES LABELS threads)
endforeach()

# Outside programs cannot link a library that is instrumented or built for another system.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING AND NOT XFORM_BUILD_FUZZ
   AND NOT CMAKE_C_FLAGS MATCHES -fsanitize AND XFORM_INSTALL)
    add_subdirectory(link)
    add_subdirectory(report)
endif()
