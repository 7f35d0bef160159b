sources_below(sources .)
list(FILTER sources EXCLUDE REGEX "/quality/[^/]*$")
add_part(harness ${sources})
unite_folders(harness)
target_link_libraries(harness PUBLIC suite protocol Threads::Threads PRIVATE ${CMAKE_DL_LIBS})
include(report/CMakeLists.txt)
optimize_lightly(harness baseline claims gtest model_files output report results secrets shrink terms)

# Measures the suite itself, with the seeded drivers.
sources_below(quality_sources quality)
add_library(quality STATIC ${quality_sources})
unite_folders(quality)
optimize_lightly(quality)
target_link_libraries(quality PUBLIC harness seeded)

add_unit_tests(harness_test quality)
