# The two builds of ci/sanitize. See docs/contributing/testing.md.
option(NNCONFORM_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer, and the fuzz targets" OFF)

# Compiles one kind of generated file in a few parts and not by family, to read the headers less often.
function(_nnconform_regroup target kind parts)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "/generated/[a-z]+/${kind}/")
  list(LENGTH sources count)
  set(position 0)
  foreach(source IN LISTS sources)
    math(EXPR part "${position} * ${parts} / ${count}")
    math(EXPR position "${position} + 1")
    set_source_files_properties("${source}" TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${kind}_${part})
  endforeach()
endfunction()

function(_nnconform_tune_sanitized_targets)
  _nnconform_regroup(validator tables 3)
  _nnconform_regroup(kernels bindings 4)
  _nnconform_regroup(suite samples 1)
  # Only the code that most of the time is spent in repays optimizing.
  foreach(target model json_formats formats validator kernels protocol)
    target_compile_options(${target} PRIVATE -O1 -fsanitize-coverage=inline-8bit-counters,pc-table)
  endforeach()
  set(parts harness suite suite)
  set(groups compare bounds sample)
  foreach(part group IN ZIP_LISTS parts groups)
    set_source_files_properties(
      "${PROJECT_BINARY_DIR}/${part}/CMakeFiles/${part}.dir/Unity/unity_${group}_cxx.cxx"
      TARGET_DIRECTORY ${part} PROPERTIES COMPILE_OPTIONS -O1)
  endforeach()
  # Where bytes are read as numbers. Elsewhere these two checks only slow the compiler.
  foreach(target model kernels protocol)
    target_compile_options(${target} PRIVATE -fsanitize=alignment,pointer-overflow)
  endforeach()
  # These are mostly CLI11 and GoogleTest. The other unit tests compile headers that they test.
  foreach(target command_options contract_test drivers_test formats_test harness_test model_test seeded_test suite_test nnapi_test)
    target_compile_options(${target} PRIVATE -fno-sanitize=all)
  endforeach()
  # Clang 14 takes a fold over one argument for a stray pair of parentheses.
  target_compile_options(neuralnetworks PRIVATE -Wno-parentheses-equality)
  # The sanitizers' own functions come from the program that loads a library.
  get_target_property(options neuralnetworks LINK_OPTIONS)
  list(REMOVE_ITEM options LINKER:--no-undefined)
  set_target_properties(neuralnetworks PROPERTIES LINK_OPTIONS "${options}")
endfunction()

# tsan/ is like the build folder, but its nnconform has ThreadSanitizer in the code that the runner's
# threads share. The rest is the ordinary build's own objects.
function(_nnconform_add_thread_sanitized_runner)
  file(GLOB sources CONFIGURE_DEPENDS drivers/protocol/*.cpp
    cli/*.cpp harness/baseline/*.cpp harness/output/*.cpp harness/results/*.cpp harness/runner/*.cpp
    harness/terms/*.cpp suite/cases/*.cpp)
  list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
  add_executable(nnconform-tsan EXCLUDE_FROM_ALL ${sources} tests/fuzz/targets/early_registries.cpp)
  unite_folders(nnconform-tsan)
  target_compile_options(nnconform-tsan PRIVATE -fsanitize=thread -O0 -g1)
  target_link_options(nnconform-tsan PRIVATE -fsanitize=thread)
  target_compile_definitions(nnconform-tsan PRIVATE $<TARGET_PROPERTY:nnconform,COMPILE_DEFINITIONS>)
  # Given as libraries, the objects are linked last, so an inline function keeps its instrumented copy.
  target_link_libraries(nnconform-tsan PRIVATE
    "$<FILTER:$<TARGET_OBJECTS:harness>,EXCLUDE,/unity_(baseline|output|results|runner|terms)_>"
    "$<FILTER:$<TARGET_OBJECTS:suite>,EXCLUDE,/unity_cases_cxx>" $<TARGET_OBJECTS:quality>
    $<TARGET_OBJECTS:command_options> $<TARGET_OBJECTS:seeded> $<TARGET_OBJECTS:reference_driver>
    kernels formats fmt::fmt Threads::Threads)
  add_dependencies(nnconform-tsan
    command_options quality nnconform-host nnconform-reference nnconform-seeded unruly)

  set(root "${PROJECT_BINARY_DIR}/tsan")
  set_target_properties(nnconform-tsan PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${root}/bin" EXPORT_COMPILE_COMMANDS OFF)
  file(MAKE_DIRECTORY "${root}/bin")
  # With that as its OUTPUT_NAME, Ninja would build it for the target `nnconform`.
  file(CREATE_LINK nnconform-tsan "${root}/bin/nnconform" SYMBOLIC)
  file(CREATE_LINK ../test "${root}/test" SYMBOLIC)
  foreach(driver host reference seeded)
    file(CREATE_LINK ../../bin/nnconform-${driver} "${root}/bin/nnconform-${driver}" SYMBOLIC)
  endforeach()
endfunction()

if(NOT NNCONFORM_SANITIZE)
  if(NNCONFORM_PARTS STREQUAL all AND PROJECT_IS_TOP_LEVEL)
    cmake_language(DEFER CALL _nnconform_add_thread_sanitized_runner)
  endif()
  return()
endif()

if(NOT CMAKE_CXX_COMPILER_ID STREQUAL Clang OR NOT NNCONFORM_PARTS STREQUAL all)
  message(FATAL_ERROR "NNCONFORM_SANITIZE needs clang++, for libFuzzer, and NNCONFORM_PARTS=all")
endif()
# Without NDEBUG, so that Eigen checks its indices and sizes.
set(CMAKE_C_FLAGS_RELEASE -O0)
set(CMAKE_CXX_FLAGS_RELEASE -O0)
add_compile_definitions(_GLIBCXX_ASSERTIONS NNCONFORM_SANITIZED)
# AddressSanitizer sees most of what null, object-size and vptr would, at less cost.
add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
  -fno-sanitize=alignment,null,object-size,pointer-overflow,vptr -fno-omit-frame-pointer)
# Relative paths let another checkout use the same cached objects.
add_compile_options(-g1 "-fdebug-prefix-map=${PROJECT_BINARY_DIR}=.")
add_link_options(-fsanitize=address,undefined)
cmake_language(DEFER CALL _nnconform_tune_sanitized_targets)
