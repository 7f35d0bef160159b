sources_below(sources .)
add_library(seeded STATIC ${sources})
unite_folders(seeded)
optimize_lightly(seeded fusing graphs reported seeded)
target_link_libraries(seeded PUBLIC suite reference_driver)

add_executable(nnconform-seeded main.cpp)
target_link_libraries(nnconform-seeded PRIVATE seeded)

add_unit_tests(seeded_test seeded)
