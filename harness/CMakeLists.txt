add_library(harness STATIC
  case_edit.cpp
  compare/compare.cpp
  compare/distribution.cpp
  compare/elements.cpp
  compare/plan.cpp
  compare/rows.cpp
  procedures.cpp
  runner/driver_catalog.cpp
  runner/driver_client.cpp
  runner/judge.cpp
  runner/process.cpp
  runner/process_groups.cpp
  runner/runner.cpp
  suite/case_source.cpp
  suite/coverage.cpp
  suite/mutations.cpp
  suite/op_suite.cpp
  variations/options.cpp
  variations/structure.cpp
  variations/types.cpp
  variations/variations.cpp
  "${GENERATED}/all_cases.cpp")
add_generated_sources(harness "cases/<op>.cpp")
target_link_libraries(harness PUBLIC kernels protocol fmt::fmt Threads::Threads)

add_executable(nnconform
  cli/commands.cpp
  cli/console.cpp
  cli/coverage.cpp
  cli/list.cpp
  cli/main.cpp
  cli/report_file.cpp
  cli/run.cpp
  cli/text.cpp
  cli/validate.cpp)
target_link_libraries(nnconform PRIVATE harness CLI11::CLI11)
target_compile_definitions(nnconform PRIVATE NNCONFORM_VERSION="${PROJECT_VERSION}")

add_executable(nnconform-gtest gtest/main.cpp)
add_generated_sources(nnconform-gtest "tests/<op>_test.cpp")
target_link_libraries(nnconform-gtest PRIVATE harness CLI11::CLI11 GTest::gtest)

foreach(program nnconform nnconform-gtest)
  add_dependencies(${program} nnconform-host nnconform-reference)
endforeach()
# Argument parsing is slow to optimize and runs once.
set_source_files_properties(cli/main.cpp gtest/main.cpp PROPERTIES COMPILE_OPTIONS -O0)

foreach(spec IN LISTS OP_SPECS)
  cmake_path(GET spec STEM op)
  string(TOUPPER "${op}" op)
  add_test(NAME op/${op} COMMAND nnconform-gtest --gtest_filter=${op}.* --gtest_brief=1)
  set_tests_properties(op/${op} PROPERTIES LABELS conformance SKIP_RETURN_CODE 77)
endforeach()

add_unit_tests(harness_test harness)
