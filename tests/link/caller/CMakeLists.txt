# A user's project. FROM says how it gets xform: package, subdirectory or git.
cmake_minimum_required(VERSION 4.4)
project(caller LANGUAGES C)

set(CMAKE_C_STANDARD 99)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

function(describe_settings result)
    get_directory_property(options COMPILE_OPTIONS)
    set(${result} "${CMAKE_BUILD_TYPE}|${BUILD_SHARED_LIBS}|${CMAKE_C_FLAGS}|${CMAKE_C_STANDARD}|${options}" PARENT_SCOPE)
endfunction()

describe_settings(before)
if(FROM STREQUAL "package")
    find_package(xform ${WANTED_VERSION} EXACT REQUIRED)
elseif(FROM STREQUAL "subdirectory")
    add_subdirectory(${XFORM_SOURCE} xform)
else()
    include(FetchContent)
    FetchContent_Declare(xform GIT_REPOSITORY ${XFORM_SOURCE} GIT_TAG release)
    FetchContent_MakeAvailable(xform)
endif()
describe_settings(after)
if(NOT before STREQUAL after)
    message(FATAL_ERROR "xform changed the caller's settings from ${before} to ${after}")
endif()

add_executable(numbers numbers.c)
target_link_libraries(numbers PRIVATE xform::xform)

# Never built: its compile command shows the caller's own flags.
add_executable(unlinked EXCLUDE_FROM_ALL numbers.c)
