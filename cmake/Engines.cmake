# For the adapters in drivers/engines, each of which is a plug-in that `--driver NAME` finds.
# They cache nothing that they find, so each configure sees what is installed now.

set(plugin_folder "${PROJECT_BINARY_DIR}/lib/nnconform")

# The arguments are its sources.
function(add_engine name)
  file(REMOVE "${plugin_folder}/${name}.missing")
  add_library(${name}_plugin MODULE ${ARGN})
  set_property(GLOBAL APPEND PROPERTY NNCONFORM_PLUGINS ${name}_plugin)
  optimize_lightly(${name}_plugin)
  target_link_libraries(${name}_plugin PRIVATE plugin_header)
  target_include_directories(${name}_plugin PRIVATE "${PROJECT_SOURCE_DIR}")
  set_target_properties(${name}_plugin PROPERTIES PREFIX "" OUTPUT_NAME ${name}
    CXX_VISIBILITY_PRESET hidden LIBRARY_OUTPUT_DIRECTORY "${plugin_folder}")
endfunction()

# In place of the plug-in, leaves NAME.missing, whose text the command shows.
function(omit_engine name reason)
  message(STATUS "The driver '${name}' is not built: ${reason}")
  file(REMOVE "${plugin_folder}/${name}.so")
  file(WRITE "${plugin_folder}/${name}.missing" "${reason}\n")
  install(FILES "${plugin_folder}/${name}.missing" DESTINATION lib/nnconform)
endfunction()

# `releases` are those that work, and `packages` are Debian's.
function(omit_absent_engine name absent releases packages)
  omit_engine(${name} "the build did not find ${absent}; install ${releases} (Debian's ${packages}) \
or add its prefix to CMAKE_PREFIX_PATH, then configure and build again")
endfunction()

function(omit_unsupported_engine name found folder releases)
  omit_engine(${name} "the build found ${found} in ${folder}, and the adapter works with \
${releases}; add the prefix of such a release to CMAKE_PREFIX_PATH, then configure and build again")
endfunction()

# Sets `variable` to MAJOR.MINOR.PATCH, from a header with a line `#define ...MAJOR... N` for each.
function(read_engine_version variable header)
  set(numbers "")
  if(EXISTS "${header}")
    file(STRINGS "${header}" numbers REGEX "^#define [A-Z_]*(MAJOR|MINOR|PATCH)[A-Z_]* +[0-9]+$")
  endif()
  list(TRANSFORM numbers REPLACE ".* " "")
  list(JOIN numbers . version)
  if(NOT version)
    set(version unknown)
  endif()
  set(${variable} "${version}" PARENT_SCOPE)
endfunction()
