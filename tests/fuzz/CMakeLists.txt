add_library(contract STATIC EXCLUDE_FROM_ALL
  contract.cpp extremes.cpp mutator.cpp shape_changes.cpp value_changes.cpp)
unite_folders(contract)
target_link_libraries(contract PUBLIC suite)

add_unit_tests(contract_test contract)
target_compile_definitions(contract_test PRIVATE
  NNCONFORM_FINDINGS="${CMAKE_CURRENT_SOURCE_DIR}/findings")

if(NOT NNCONFORM_SANITIZE)
  return()
endif()

add_library(json_mutator STATIC EXCLUDE_FROM_ALL targets/json_mutator.cpp)
target_link_libraries(json_mutator PUBLIC contract)

foreach(target cases protocol)
  add_executable(fuzz-${target} targets/${target}.cpp)
  target_link_libraries(fuzz-${target} PRIVATE json_mutator protocol)
  target_link_options(fuzz-${target} PRIVATE -fsanitize=fuzzer)
  add_test_program(fuzz-${target})
endforeach()

add_executable(fuzz-onnx targets/onnx.cpp)
target_link_libraries(fuzz-onnx PRIVATE suite)
target_link_options(fuzz-onnx PRIVATE -fsanitize=fuzzer)
add_test_program(fuzz-onnx)

add_executable(fuzz-seeds targets/seeds.cpp)
target_link_libraries(fuzz-seeds PRIVATE formats protocol)
add_test_program(fuzz-seeds)
