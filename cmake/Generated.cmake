# Regenerates generated/ whenever a spec or the generator changes.

set(GENERATOR "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/nnconform-gen")
foreach(script nnconform-gen nnconform-python)
  configure_file(cmake/${script}.in "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${script}" @ONLY
    FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
endforeach()

set(GENERATED "${PROJECT_SOURCE_DIR}/generated")
file(GLOB_RECURSE spec_files FOLLOW_SYMLINKS CONFIGURE_DEPENDS specs/*.[yY][aA][mM][lL] specs/*.[yY][mM][lL])
list(FILTER spec_files EXCLUDE REGEX "/\\.[^/]*$")
file(GLOB_RECURSE generator_files CONFIGURE_DEPENDS generator/nnconform_gen/*.py generator/nnconform_gen/*.j2)
set(OP_SPECS ${spec_files})
list(FILTER OP_SPECS EXCLUDE REGEX "/fragments/[^/]*$")
list(TRANSFORM OP_SPECS REPLACE "^.*/([^/]*)/[^/]*$" "\\1" OUTPUT_VARIABLE OP_FAMILIES)
list(REMOVE_DUPLICATES OP_FAMILIES)

# Changes when a spec is deleted, or a fast kernel comes or goes, which no timestamp would show.
file(GLOB fast_kernels CONFIGURE_DEPENDS kernels/fast/nnapi/*.h)
file(CONFIGURE OUTPUT spec-list.txt CONTENT "${spec_files};${fast_kernels}")

set(products "${GENERATED}/all_tables.cpp" "${GENERATED}/all_kernels.cpp" "${GENERATED}/all_cases.cpp"
  "${GENERATED}/all_samples.cpp")
foreach(spec IN LISTS OP_SPECS)
  cmake_path(GET spec STEM op)
  string(TOLOWER "${op}" op)
  foreach(product tables/${op}.h tables/${op}.cpp args/${op}.h bindings/${op}.cpp cases/${op}.cpp samples/${op}.cpp
      tests/${op}_test.cpp)
    list(APPEND products "${GENERATED}/${product}")
  endforeach()
endforeach()
list(REMOVE_DUPLICATES products)

add_custom_command(OUTPUT generated.stamp
  BYPRODUCTS ${products}
  COMMAND "${GENERATOR}"
  COMMAND "${CMAKE_COMMAND}" -E touch generated.stamp
  DEPENDS ${spec_files} ${generator_files} "${PROJECT_BINARY_DIR}/spec-list.txt"
  COMMENT "Generating from the specs")
add_custom_target(generate DEPENDS generated.stamp)

# Adds one generated file for each op to a target. `pattern` has <op> in place of the op's name.
# The files of a family compile as one, since most of each one's cost is in the headers.
function(add_generated_sources target pattern)
  cmake_path(GET pattern PARENT_PATH kind)
  foreach(spec IN LISTS OP_SPECS)
    cmake_path(GET spec STEM op)
    string(TOLOWER "${op}" op)
    cmake_path(GET spec PARENT_PATH folder)
    cmake_path(GET folder FILENAME family)
    string(REPLACE "<op>" "${op}" source "${GENERATED}/${pattern}")
    target_sources(${target} PRIVATE "${source}")
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${kind}_${family}")
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  add_dependencies(${target} generate)
endfunction()
