file(GLOB sources CONFIGURE_DEPENDS driver/*.c kernels/*.c math/*.c tree/*.c)
add_library(xform-driver STATIC EXCLUDE_FROM_ALL ${sources})
target_include_directories(xform-driver PUBLIC .)
target_link_libraries(xform-driver PUBLIC xform-internal)
