# The sources below these folders, without tests and programs.
function(sources_below variable)
  list(TRANSFORM ARGN APPEND "/*.cpp")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  list(FILTER sources EXCLUDE REGEX "(_test|/main)\\.cpp$")
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

sources_below(harness_sources compare fuzz gate report runner sample secrets suite variations)
add_part(harness case_edit.cpp pack.cpp procedures.cpp ${harness_sources}
  "${GENERATED}/all_cases.cpp"
  "${GENERATED}/all_samples.cpp")
unite_folders(harness)
add_generated_sources(harness "samples/<op>.cpp")
add_generated_sources(harness "cases/<op>.cpp")
target_link_libraries(harness PUBLIC kernels protocol $<BUILD_INTERFACE:fmt::fmt> Threads::Threads)
include(report/CMakeLists.txt)
list(TRANSFORM OP_FAMILIES PREPEND samples_ OUTPUT_VARIABLE sample_groups)
optimize_lightly(harness fuzz gate report secrets suite variations ${sample_groups})

sources_below(seeded_sources seeded)
add_library(seeded STATIC ${seeded_sources})
unite_folders(seeded)
optimize_lightly(seeded reported seeded)
target_link_libraries(seeded PUBLIC harness reference_driver)

add_executable(nnconform-seeded seeded/main.cpp)
target_link_libraries(nnconform-seeded PRIVATE seeded)

# Argument parsing is slow to optimize and runs once.
sources_below(option_sources cli/options)
add_library(command_options OBJECT ${option_sources})
unite_folders(command_options)
target_compile_options(command_options PRIVATE -O0)
target_compile_definitions(command_options PUBLIC NNCONFORM_VERSION="${PROJECT_VERSION}")
target_link_libraries(command_options PRIVATE harness CLI11::CLI11)
set_source_files_properties(gtest/main.cpp PROPERTIES COMPILE_OPTIONS -O0)

file(GLOB command_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(nnconform ${command_sources})
unite_folders(nnconform)
optimize_lightly(nnconform)
target_link_libraries(nnconform PRIVATE command_options seeded)

add_executable(nnconform-gtest gtest/main.cpp)
add_generated_sources(nnconform-gtest "tests/<op>_test.cpp")
set_target_properties(nnconform-gtest PROPERTIES UNITY_BUILD_MODE BATCH UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(nnconform-gtest PRIVATE harness CLI11::CLI11 GTest::gtest no_skips)

foreach(program nnconform nnconform-gtest)
  add_dependencies(${program} nnconform-host nnconform-reference nnconform-seeded)
endforeach()

foreach(spec IN LISTS OP_SPECS)
  split_spec_path("${spec}")
  if(op_set STREQUAL nnapi)
    string(TOUPPER "${op}" op)
  else()
    set(op ${op_set}_${op})
  endif()
  add_test(NAME op/${op} COMMAND nnconform-gtest --gtest_filter=${op}.* --gtest_brief=1)
  set_tests_properties(op/${op} PROPERTIES LABELS conformance SKIP_RETURN_CODE 77)
endforeach()

add_unit_tests(harness_test seeded)
