# nnconform_add_kernel_tests(NAME source... [LIBRARIES target...] [PACKS pack...] [OWN_MAIN])
#
# Adds the GoogleTest program NAME, and a ctest test that runs it. The sources hold KERNEL_TESTs.
# PACKS are targets of nnconform_add_ops whose ops they bind.
# See docs/how-to/test-a-kernel-in-cpp.md. This file is installed, and needs no other.
include_guard(GLOBAL)

# A pack hides its symbols, so the program gets its own copy of the functions that read arguments.
function(_nnconform_bind_pack name pack)
  if(NOT TARGET ${pack}_generate)
    message(FATAL_ERROR "nnconform_add_kernel_tests: no nnconform_add_ops has added '${pack}'")
  endif()
  get_target_property(tables ${pack} SOURCES)
  list(FILTER tables INCLUDE REGEX "/generated/tables/[^/]*\\.cpp$")
  get_target_property(folder ${pack} BINARY_DIR)
  set_source_files_properties(${tables} PROPERTIES GENERATED ON)
  set(copy ${name}_${pack})
  add_library(${copy} OBJECT ${tables})
  set_target_properties(${copy} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
    EXPORT_COMPILE_COMMANDS OFF)
  target_include_directories(${copy} PUBLIC "${folder}/${pack}.generated")
  target_compile_features(${copy} PRIVATE cxx_std_20)
  target_compile_options(${copy} PRIVATE
    -O0 -ffp-contract=off -fno-fast-math -Wno-missing-field-initializers)
  target_link_libraries(${copy} PRIVATE nnconform::suite)
  add_dependencies(${copy} ${pack}_generate)
  target_link_libraries(${name} PRIVATE ${copy})
  add_dependencies(${name} ${pack})
endfunction()

function(nnconform_add_kernel_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg OWN_MAIN "" "LIBRARIES;PACKS")
  if(NOT arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "usage: nnconform_add_kernel_tests(NAME source... [LIBRARIES target...] "
      "[PACKS pack...] [OWN_MAIN])")
  endif()
  if(NOT TARGET GTest::gtest)
    find_package(GTest 1.11)
    if(NOT GTest_FOUND)
      message(FATAL_ERROR "nnconform_add_kernel_tests needs GoogleTest 1.11: `apt install "
        "libgtest-dev`, or `conda install -c conda-forge gtest`")
    endif()
  endif()
  add_executable(${name} ${arg_UNPARSED_ARGUMENTS})
  target_link_libraries(${name} PRIVATE nnconform::harness GTest::gtest ${arg_LIBRARIES})
  target_compile_features(${name} PRIVATE cxx_std_20)
  target_compile_options(${name} PRIVATE $<$<CONFIG:>:-g>)

  set(loads "")
  foreach(pack IN LISTS arg_PACKS)
    _nnconform_bind_pack(${name} ${pack})
    string(MAKE_C_IDENTIFIER "needs_${pack}" variable)
    string(APPEND loads "[[maybe_unused]] static const bool ${variable} =\n"
      "    nnconform::need_op_pack(R\"path($<TARGET_FILE:${pack}>)path\");\n")
  endforeach()
  set(main "int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  return nnconform::run_kernel_tests();
}\n")
  if(arg_OWN_MAIN)
    set(main "")
  endif()
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${name}_main$<CONFIG>.cpp")
  file(GENERATE OUTPUT "${source}" CONTENT "#include \"harness/gtest/kernel_test.h\"\n\n${loads}${main}")
  target_sources(${name} PRIVATE "${source}")
  add_test(NAME ${name} COMMAND ${name})
endfunction()
