# Tests are not in the default build, so that `ci/conform` is quick. The target `tests` builds them.
enable_testing()
add_custom_target(tests)

if(NNCONFORM_PARTS STREQUAL all)
  add_library(no_skips OBJECT tests/support/no_skips.cpp)
  target_link_libraries(no_skips PRIVATE GTest::gtest)
  target_compile_options(no_skips PRIVATE -O0)
endif()

function(add_test_program name)
  add_dependencies(tests ${name})
  set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL ON
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test"
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test")
endfunction()

# One program from every *_test.cpp below the current folder that a subfolder has not taken. The
# arguments are what it links.
function(add_unit_tests name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)
  get_property(taken GLOBAL PROPERTY NNCONFORM_UNIT_TESTS)
  list(REMOVE_ITEM sources "" ${taken})
  set_property(GLOBAL APPEND PROPERTY NNCONFORM_UNIT_TESTS ${sources})
  if(NOT sources OR NOT NNCONFORM_PARTS STREQUAL all)
    return()
  endif()
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE GTest::gmock_main no_skips ${ARGN})
  target_compile_options(${name} PRIVATE -O0)
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  add_test_program(${name})
  add_test(NAME ${name} COMMAND ${name})
endfunction()
