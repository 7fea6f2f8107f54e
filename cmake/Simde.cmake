# Sets simde_include to a folder that holds simde/: the system's, or else a pinned release.

set(XFORM_SIMDE_URL https://github.com/simd-everywhere/simde/archive/refs/tags/v0.8.2.tar.gz
    CACHE STRING "Archive of SIMDe to fetch if the system has none")
set(XFORM_SIMDE_SHA256 ed2a3268658f2f2a9b5367628a85ccd4cf9516460ed8604eed369653d49b25fb
    CACHE STRING "SHA-256 of that archive")
option(XFORM_FETCH_SIMDE "Fetch SIMDe even if the system has it" OFF)

# SIMDe is the same for every target, so a cross build may use the host's copy.
if(NOT XFORM_FETCH_SIMDE)
    find_path(XFORM_SIMDE_INCLUDE_DIR simde/x86/sse2.h PATHS /usr/local/include /usr/include CMAKE_FIND_ROOT_PATH_BOTH
              DOC "Folder that holds simde/")
endif()
mark_as_advanced(XFORM_SIMDE_URL XFORM_SIMDE_SHA256 XFORM_SIMDE_INCLUDE_DIR)

if(XFORM_FETCH_SIMDE OR NOT XFORM_SIMDE_INCLUDE_DIR)
    message(STATUS "xform: fetching SIMDe from ${XFORM_SIMDE_URL}")
    include(FetchContent)
    # SOURCE_SUBDIR names a folder with no CMakeLists.txt, because only the headers are wanted.
    FetchContent_Declare(xform_simde URL ${XFORM_SIMDE_URL} URL_HASH SHA256=${XFORM_SIMDE_SHA256} SOURCE_SUBDIR simde)
    FetchContent_MakeAvailable(xform_simde)
    set(simde_include ${xform_simde_SOURCE_DIR})
elseif(CMAKE_CROSSCOMPILING)
    # The host's C library may lie in the same folder, and must stay off the include path.
    set(simde_include ${PROJECT_BINARY_DIR}/simde-only)
    file(COPY ${XFORM_SIMDE_INCLUDE_DIR}/simde DESTINATION ${simde_include} NO_SOURCE_PERMISSIONS)
else()
    set(simde_include ${XFORM_SIMDE_INCLUDE_DIR})
endif()
