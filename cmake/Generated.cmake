# Regenerates generated/ whenever a spec or the generator changes.

set(GENERATOR "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/nnconform-gen")
foreach(script nnconform-gen nnconform-python)
  configure_file(cmake/${script}.in "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${script}" @ONLY
    FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
endforeach()

set(GENERATED "${PROJECT_SOURCE_DIR}/generated")
set(SPEC_LINES "${PROJECT_BINARY_DIR}/spec_lines.cpp")
file(GLOB_RECURSE spec_files FOLLOW_SYMLINKS CONFIGURE_DEPENDS specs/*.[yY][aA][mM][lL] specs/*.[yY][mM][lL])
list(FILTER spec_files EXCLUDE REGEX "/\\.[^/]*$")
file(GLOB_RECURSE generator_files CONFIGURE_DEPENDS python/nnconform/element_types.py
  python/nnconform/generator/*.py python/nnconform/generator/*.j2)
set(OP_SPECS ${spec_files})
list(FILTER OP_SPECS EXCLUDE REGEX "/specs/(fragments|patterns)/[^/]*$")
# Each is <op set>_<family>.
list(TRANSFORM OP_SPECS REPLACE "^.*/([^/]*)/([^/]*)/[^/]*$" "\\1_\\2" OUTPUT_VARIABLE OP_FAMILIES)
list(REMOVE_DUPLICATES OP_FAMILIES)

# Sets `op_set`, `family` and `op` from the path specs/<op set>/<family>/<op>.yaml.
function(split_spec_path spec)
  if(NOT spec MATCHES "/specs/([^/]*)/([^/]*)/([^/]*)\\.[^./]*$")
    message(FATAL_ERROR "${spec} must be specs/<op set>/<family>/<op>.yaml")
  endif()
  string(TOLOWER "${CMAKE_MATCH_3}" op)
  set(op_set "${CMAKE_MATCH_1}" PARENT_SCOPE)
  set(family "${CMAKE_MATCH_2}" PARENT_SCOPE)
  set(op "${op}" PARENT_SCOPE)
endfunction()

# Changes when a spec is deleted, or a fast kernel comes or goes, which no timestamp would show.
file(GLOB fast_kernels CONFIGURE_DEPENDS kernels/fast/*/*.h)
file(CONFIGURE OUTPUT spec-list.txt CONTENT "${spec_files};${fast_kernels}")

set(products "${GENERATED}/types.h" "${GENERATED}/all_tables.cpp" "${GENERATED}/all_kernels.cpp"
  "${GENERATED}/all_tests.cpp" "${GENERATED}/all_samples.cpp" "${GENERATED}/forms.h"
  "${GENERATED}/codes.h" "${GENERATED}/standard_names.cpp" "${GENERATED}/patterns.cpp")
foreach(spec IN LISTS OP_SPECS)
  split_spec_path("${spec}")
  foreach(product tables/${op}.h tables/${op}.cpp args/${op}.h bindings/${op}.cpp samples/${op}.cpp
      calls/${op}.h tests/${op}_test.cpp)
    list(APPEND products "${GENERATED}/${op_set}/${product}")
  endforeach()
endforeach()
list(REMOVE_DUPLICATES products)

add_custom_command(OUTPUT generated.stamp
  BYPRODUCTS ${products} "${SPEC_LINES}"
  COMMAND "${GENERATOR}" --lines "${SPEC_LINES}"
  COMMAND "${CMAKE_COMMAND}" -E touch generated.stamp
  DEPENDS ${spec_files} ${generator_files} "${PROJECT_BINARY_DIR}/spec-list.txt"
  COMMENT "Generating from the specs")
add_custom_target(generate DEPENDS generated.stamp)
add_dependencies(model generate)

# Adds one generated file for each op to a target. `pattern` has <op> in place of the op's name.
# The files of a family compile as one, since most of each one's cost is in the headers.
function(add_generated_sources target pattern)
  cmake_path(GET pattern PARENT_PATH kind)
  foreach(spec IN LISTS OP_SPECS)
    split_spec_path("${spec}")
    string(REPLACE "<op>" "${op}" source "${GENERATED}/${op_set}/${pattern}")
    target_sources(${target} PRIVATE "${source}")
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${kind}_${op_set}_${family}")
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  add_dependencies(${target} generate)
endfunction()
