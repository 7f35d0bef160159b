file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
add_part(validator ${sources} "${GENERATED}/all_tables.cpp")
unite_folders(validator)
add_generated_sources(validator "tables/<op>.cpp")
target_link_libraries(validator PUBLIC model PRIVATE fmt::fmt ${CMAKE_DL_LIBS})

add_unit_tests(validator_test validator formats fmt::fmt)
