# nanobind wants FindPython's targets, and they must be those of the generator's interpreter.
set(Python_EXECUTABLE "${Python3_EXECUTABLE}")
find_package(Python QUIET COMPONENTS Interpreter Development.Module)
execute_process(COMMAND "${Python3_EXECUTABLE}" -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_folder OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
if(NOT Python_Development.Module_FOUND OR NOT nanobind_folder)
  set(cause "nnconform.reference needs Python's headers (Debian's python3-dev) and nanobind (ci/setup)")
  if(SKBUILD)
    message(FATAL_ERROR "${cause}")
  endif()
  message(STATUS "${cause}, so it is not built")
  return()
endif()
find_package(nanobind CONFIG REQUIRED PATHS "${nanobind_folder}" NO_DEFAULT_PATH)

nanobind_add_module(_nnconform NB_STATIC NB_SUPPRESS_WARNINGS NOMINSIZE NOSTRIP PROTECT_STACK
  NB_DOMAIN nnconform module.cpp)
target_link_libraries(_nnconform PRIVATE library validator ${CMAKE_DL_LIBS})
set_target_properties(_nnconform PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/nnconform/extension")

# No time is spent in either. nanobind's own sources are not for the linter.
target_compile_options(_nnconform PRIVATE -O1)
target_compile_options(nanobind-static-ps PRIVATE -O1 -w)
set_target_properties(nanobind-static-ps PROPERTIES EXPORT_COMPILE_COMMANDS OFF
  UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
