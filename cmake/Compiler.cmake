# Refuses a compiler that is too old, before it can fail on C23 with a less helpful message.

set(oldest_GNU 16)
set(oldest_Clang 22)
if(CMAKE_CROSSCOMPILING)
    set(oldest_GNU 15) # packaged cross compilers lag behind
endif()

set(oldest ${oldest_${CMAKE_C_COMPILER_ID}})
if(CMAKE_C_COMPILER_ID STREQUAL "MSVC" OR (oldest AND CMAKE_C_COMPILER_VERSION VERSION_LESS oldest))
    message(FATAL_ERROR "Building xform takes gcc ${oldest_GNU} or clang ${oldest_Clang}, and ${CMAKE_C_COMPILER} is "
                        "${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}. Name another in CC, in a new build folder.")
endif()
