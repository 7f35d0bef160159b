# Builds the example pack among the tests. On its own, it is a project that finds nnconform's package.
if(NOT BUILD_SHARED_LIBS)
  return()
endif()
include("${PROJECT_SOURCE_DIR}/cmake/OpPack.cmake")
include("${PROJECT_SOURCE_DIR}/cmake/BuildTreePackage.cmake")

add_subdirectory(op_pack)
add_test_program(example_ops)
add_test_program(example_ops_test)
