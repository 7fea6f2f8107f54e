target_sources(xform-bench-harness PRIVATE fixture.c flat.c our_frames.c rows.c scene.c)

if(cglm_FOUND)
    xform_bench_peer(pointer SOURCES pointer_frames.c pointer_reads.c pointer_tree.c LIBRARIES PkgConfig::cglm)
endif()

# Without OpenMP there are no cases on two threads.
find_package(OpenMP QUIET COMPONENTS C)
if(OpenMP_C_FOUND)
    separate_arguments(openmp_flags NATIVE_COMMAND "${OpenMP_C_FLAGS}")
    target_compile_options(xform-bench-harness PRIVATE "$<$<COMPILE_LANGUAGE:C>:${openmp_flags}>")
    target_link_libraries(xform-bench-harness PRIVATE ${OpenMP_C_LIBRARIES})
    list(GET OpenMP_C_LIBRARIES 0 openmp_runtime)
    xform_bench_embed(openmp "" ${openmp_runtime})
endif()
