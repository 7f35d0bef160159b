sources_below(sources .)
add_part(suite ${sources} "${GENERATED}/all_tests.cpp" "${GENERATED}/all_samples.cpp"
  "${GENERATED}/patterns.cpp")
unite_folders(suite)
add_generated_sources(suite "samples/<op>.cpp")
add_generated_sources(suite "tests/<op>_test.cpp")
target_sources(suite PRIVATE "${SPEC_LINES}")
target_link_libraries(suite PUBLIC kernels formats $<BUILD_INTERFACE:fmt::fmt>)
list(TRANSFORM OP_FAMILIES PREPEND samples_ OUTPUT_VARIABLE sample_groups)
optimize_lightly(suite cases fuzz graphs usage variations ${sample_groups})
list(TRANSFORM OP_FAMILIES PREPEND tests_ OUTPUT_VARIABLE test_groups)
set_group_options(suite "-O0;-fno-sanitize=all" ${test_groups})

add_unit_tests(suite_test harness)
