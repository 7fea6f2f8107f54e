include(${CMAKE_CURRENT_LIST_DIR}/xform-targets.cmake)
