# One of the libraries that programs and op packs share. The arguments are its sources.
function(add_part name)
  add_library(${name} ${ARGN})
  add_library(nnconform::${name} ALIAS ${name})
  set_target_properties(${name} PROPERTIES OUTPUT_NAME nnconform_${name})
  target_compile_features(${name} PUBLIC cxx_std_20)
  target_link_options(${name} PRIVATE LINKER:-Bsymbolic-functions)
endfunction()

# Compiles a target's sources so far one folder at a time, since most of each one's cost is in the
# headers. Names in anonymous namespaces must therefore differ within a folder.
function(unite_folders target)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

# The arguments are unity groups.
function(set_group_options target options)
  foreach(group IN LISTS ARGN)
    set_source_files_properties(
      "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${group}_cxx.cxx"
      PROPERTIES COMPILE_OPTIONS "${options}")
  endforeach()
endfunction()

# For code that little time is spent in: a third less to compile. With no groups, the whole target.
function(optimize_lightly target)
  if(NNCONFORM_SANITIZE OR NOT CMAKE_BUILD_TYPE STREQUAL Release)
    return()
  elseif(NOT ARGN)
    target_compile_options(${target} PRIVATE -O1)
  endif()
  set_group_options(${target} -O1 ${ARGN})
endfunction()

# The sources below these folders, without tests and programs.
function(sources_below variable)
  list(TRANSFORM ARGN APPEND "/*.cpp")
  list(TRANSFORM ARGN REPLACE "^\\./" "")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  list(FILTER sources EXCLUDE REGEX "(_test|/main)\\.cpp$")
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()
