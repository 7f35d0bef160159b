file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
add_part(library ${sources} "${GENERATED}/standard_names.cpp")
set_target_properties(library PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
optimize_lightly(library)
target_link_libraries(library PUBLIC model PRIVATE harness)

add_unit_tests(library_test library harness Eigen3::Eigen)

# Python cannot load what is built for another machine, or with a sanitizer.
if(BUILD_SHARED_LIBS AND NOT CMAKE_CROSSCOMPILING AND NOT NNCONFORM_SANITIZE)
  add_subdirectory(python)
endif()
