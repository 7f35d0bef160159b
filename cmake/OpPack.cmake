# nnconform_add_ops(NAME SPECS folder KERNELS file-or-folder... [UNCHECKED] [NO_CTEST])
#
# Adds the op pack NAME.so, the GoogleTest program NAME_test, and ctest tests for each op.
# KERNELS must hold <op>.h for each spec. Its .cpp files are compiled into the pack.
# See docs/how-to/add-an-op.md. This file is installed, and needs no other.
include_guard(GLOBAL)

# Sets `generator`, `gtest` and `program` to the programs' paths.
function(_nnconform_find_programs)
  if(TARGET nnconform-gtest)
    set(generator "$<TARGET_FILE_DIR:nnconform-gtest>/nnconform-gen" PARENT_SCOPE)
    set(gtest "$<TARGET_FILE:nnconform-gtest>" PARENT_SCOPE)
    set(program "$<TARGET_FILE:nnconform>" PARENT_SCOPE)
    return()
  endif()
  set(installed "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../../bin")
  find_program(NNCONFORM_GEN nnconform-gen HINTS "${installed}" REQUIRED)
  find_program(NNCONFORM_GTEST nnconform-gtest HINTS "${installed}" REQUIRED)
  set(generator "${NNCONFORM_GEN}" PARENT_SCOPE)
  set(gtest "${NNCONFORM_GTEST}" PARENT_SCOPE)
  cmake_path(REPLACE_FILENAME NNCONFORM_GTEST nnconform OUTPUT_VARIABLE program)
  set(program "${program}" PARENT_SCOPE)
endfunction()

# The files below `folder` that match any of the globs, relative to it. Hidden ones are left out.
function(_nnconform_files_below variable folder)
  string(REGEX REPLACE "([][*?])" "[\\1]" literal "${folder}")
  list(TRANSFORM ARGN PREPEND "${literal}/")
  file(GLOB_RECURSE files FOLLOW_SYMLINKS RELATIVE "${folder}" CONFIGURE_DEPENDS ${ARGN})
  list(FILTER files EXCLUDE REGEX "(^|/)\\.")
  set(${variable} ${files} PARENT_SCOPE)
endfunction()

# The ops' names in lower case, which are those of the specs' files.
function(_nnconform_find_ops variable folder)
  _nnconform_files_below(specs "${folder}" "*.[yY][aA][mM][lL]" "*.[yY][mM][lL]")
  list(FILTER specs EXCLUDE REGEX "^fragments/[^/]*$")
  if(NOT specs)
    message(FATAL_ERROR "nnconform_add_ops: no specs in ${folder}; `nnconform-gen new OP` writes one")
  endif()
  set(ops "")
  foreach(spec IN LISTS specs)
    cmake_path(GET spec STEM LAST_ONLY op)
    if(NOT op MATCHES "^[A-Za-z0-9_]+$")
      message(FATAL_ERROR "nnconform_add_ops: ${folder}/${spec} must be named after its op")
    endif()
    string(TOLOWER "${op}" op)
    list(APPEND ops "${op}")
  endforeach()
  list(REMOVE_DUPLICATES ops)
  set(${variable} ${ops} PARENT_SCOPE)
endfunction()

function(_nnconform_find_kernels variable)
  set(kernels "")
  foreach(path IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH path NORMALIZE)
    if(IS_DIRECTORY "${path}")
      _nnconform_files_below(files "${path}" "*.h" "*.cpp")
      list(FILTER files EXCLUDE REGEX "_test\\.cpp$")
      list(TRANSFORM files PREPEND "${path}/")
      list(APPEND kernels ${files})
    elseif(EXISTS "${path}")
      list(APPEND kernels "${path}")
    else()
      message(FATAL_ERROR "nnconform_add_ops: KERNELS names ${path}, which does not exist")
    endif()
  endforeach()
  list(REMOVE_DUPLICATES kernels)
  set(${variable} ${kernels} PARENT_SCOPE)
endfunction()

# A generated binding includes kernels/pack/<op>.h, so that it need not know where the kernel is.
function(_nnconform_forward_kernel op root)
  list(FILTER ARGN INCLUDE REGEX "/${op}\\.h$")
  list(LENGTH ARGN count)
  if(NOT count EQUAL 1)
    message(FATAL_ERROR "nnconform_add_ops: KERNELS must hold one ${op}.h, and holds ${count}")
  endif()
  file(CONFIGURE OUTPUT "${root}/kernels/pack/${op}.h" CONTENT "#include \"@ARGN@\"\n" @ONLY)
endfunction()

function(_nnconform_add_library name root)
  if(NOT TARGET Eigen3::Eigen)
    find_package(Eigen3 3.4 NO_MODULE)
    if(NOT Eigen3_FOUND)
      message(FATAL_ERROR "nnconform_add_ops needs Eigen 3.4: `apt install libeigen3-dev`, or "
        "`conda install -c conda-forge eigen`")
    endif()
  endif()
  add_library(${name} MODULE ${ARGN})
  target_include_directories(${name} PRIVATE "${root}")
  target_link_libraries(${name} PRIVATE nnconform::suite Eigen3::Eigen)
  target_compile_features(${name} PRIVATE cxx_std_20)
  # As for the built-in ops, so that rules and kernels give one answer on every processor.
  target_compile_definitions(${name} PRIVATE EIGEN_FAST_MATH=0)
  target_compile_options(${name} PRIVATE
    -ffp-contract=off -fno-fast-math -Wno-missing-field-initializers $<$<CONFIG:>:-O2>)
  # Hidden, so that helpers of one name in two packs stay apart.
  set_target_properties(${name} PROPERTIES PREFIX "" CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON UNITY_BUILD ON UNITY_BUILD_MODE GROUP CXX_SCAN_FOR_MODULES OFF)
endfunction()

# Tensors check their indices, and so do Eigen and the standard containers.
function(_nnconform_check_accesses name)
  target_compile_definitions(${name} PRIVATE NNCONFORM_CHECK_ACCESSES _GLIBCXX_ASSERTIONS)
  target_compile_options(${name} PRIVATE -UNDEBUG)
endfunction()

function(_nnconform_add_op_tests name op specs program)
  string(TOUPPER ${op} op)
  set(selection --ops "$<TARGET_FILE:${name}>" --op ${op})
  add_test(NAME ${name}/${op} COMMAND ${name}_test --gtest_filter=${op}.* --gtest_brief=1)
  # An oracle computes one operation, so it skips the graphs.
  add_test(NAME ${name}/${op}/oracle
    COMMAND "${CMAKE_COMMAND}" -E env --unset=NNCONFORM_NO_SKIPS "$<TARGET_FILE:${name}_test>"
      --gtest_filter=${op}.*-*.breaks/* --gtest_brief=1 --driver "oracle:${specs}")
  add_test(NAME ${name}/${op}/coverage COMMAND "${program}" coverage ${selection})
  add_test(NAME ${name}/${op}/bounds COMMAND "${program}" bounds ${selection} --driver "oracle:${specs}")
  set_tests_properties(${name}/${op} ${name}/${op}/oracle PROPERTIES SKIP_RETURN_CODE 77)
endfunction()

function(nnconform_add_ops name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "UNCHECKED;NO_CTEST" SPECS KERNELS)
  if(NOT arg_SPECS OR NOT arg_KERNELS OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "usage: nnconform_add_ops(NAME SPECS folder KERNELS file-or-folder... "
      "[UNCHECKED] [NO_CTEST])")
  endif()
  get_target_property(linkage nnconform::suite TYPE)
  if(NOT linkage STREQUAL SHARED_LIBRARY)
    message(FATAL_ERROR "nnconform_add_ops needs an nnconform built with BUILD_SHARED_LIBS=ON")
  endif()
  cmake_path(ABSOLUTE_PATH arg_SPECS NORMALIZE)
  _nnconform_find_programs()
  _nnconform_find_ops(ops "${arg_SPECS}")
  _nnconform_find_kernels(kernels ${arg_KERNELS})

  set(root "${CMAKE_CURRENT_BINARY_DIR}/${name}.generated")
  set(out "${root}/generated")
  set(tables "${out}/pack.cpp")
  set(bindings "")
  set(lines "${root}/spec_lines.cpp")
  set(tests "")
  set(headers "")
  foreach(op IN LISTS ops)
    _nnconform_forward_kernel(${op} "${root}" ${kernels})
    list(APPEND tables "${out}/tables/${op}.cpp" "${out}/samples/${op}.cpp")
    list(APPEND tests "${out}/tests/${op}_test.cpp")
    list(APPEND bindings "${out}/bindings/${op}.cpp")
    list(APPEND headers "${out}/tables/${op}.h" "${out}/args/${op}.h" "${out}/calls/${op}.h")
    if(NOT arg_NO_CTEST)
      _nnconform_add_op_tests(${name} ${op} "${arg_SPECS}" "${program}")
    endif()
  endforeach()
  # Apart, so that an edit to an example or a rule does not compile Eigen again.
  foreach(group tables bindings tests)
    set_source_files_properties(${${group}} PROPERTIES UNITY_GROUP ${group})
  endforeach()

  # It runs in every build. It knows best what has changed, and is quick if nothing has.
  add_custom_target(${name}_generate
    COMMAND "${generator}" --pack --specs "${arg_SPECS}" --out "${out}" --lines "${lines}"
    BYPRODUCTS ${tables} ${bindings} ${tests} ${headers} "${lines}" "${out}/test_main.cpp"
    VERBATIM)

  _nnconform_add_library(${name} "${root}" ${tables} ${bindings} ${tests} "${lines}" ${kernels})
  add_dependencies(${name} ${name}_generate)
  if(NOT arg_UNCHECKED)
    _nnconform_check_accesses(${name})
  endif()

  add_executable(${name}_test "${out}/test_main.cpp")
  target_compile_definitions(${name}_test PRIVATE
    "NNCONFORM_GTEST=\"${gtest}\"" "NNCONFORM_PACK=\"$<TARGET_FILE:${name}>\"")
  add_dependencies(${name}_test ${name})
  if(TARGET nnconform-gtest)
    add_dependencies(${name}_test nnconform nnconform-gtest)
  endif()
endfunction()
