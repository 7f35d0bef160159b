# One layout serves `cmake --install` and the wheel: bin, lib and include, which find each other by
# relative paths. Only the home of the Python code differs.

function(install_existing kind rpath)
  foreach(target IN LISTS ARGN)
    if(TARGET ${target})
      set_property(TARGET ${target} APPEND PROPERTY INSTALL_RPATH ${rpath})
      # Otherwise CMake pads the built file's path with empty entries, which mean the current folder.
      set_property(TARGET ${target} PROPERTY BUILD_WITH_INSTALL_RPATH ON)
      install(TARGETS ${target} ${kind})
    endif()
  endforeach()
endfunction()

set(parts model json_formats formats validator kernels suite protocol harness library)
set(programs nnconform nnconform-gtest nnconform-host nnconform-reference nnconform-seeded)
get_property(plugins GLOBAL PROPERTY NNCONFORM_PLUGINS)
set(to_libraries "$ORIGIN/../lib;$ORIGIN/../lib/nnconform/bundled")
install_existing("DESTINATION;bin" "${to_libraries}" ${programs})
install_existing("EXPORT;nnconform;DESTINATION;lib" "${to_libraries}" ${parts} neuralnetworks plugin_header)
# That is also where the nnapi plug-in looks first for libneuralnetworks.so.
install_existing("DESTINATION;lib/nnconform" "$ORIGIN/.." ${plugins})
install(DIRECTORY drivers/include/ DESTINATION include)
if(NOT NNCONFORM_PARTS STREQUAL all)
  return()
endif()

install(DIRECTORY drivers/neuralnetworks/include/ DESTINATION include)
install(FILES "${PROJECT_BINARY_DIR}/include/android/NeuralNetworks.h" DESTINATION include/android OPTIONAL)
install(CODE "set(SOURCE_DIR [[${PROJECT_SOURCE_DIR}]])")
install(SCRIPT cmake/InstallHeaders.cmake)
install(DIRECTORY baselines examples DESTINATION share/nnconform
  PATTERN __pycache__ EXCLUDE REGEX "/examples/CMakeLists.txt$" EXCLUDE)
install(FILES LICENSE DESTINATION share/nnconform)

include(CMakePackageConfigHelpers)
set(package "${PROJECT_BINARY_DIR}/package")
configure_file(cmake/nnconformConfig.cmake.in "${package}/nnconformConfig.cmake" @ONLY)
write_basic_package_version_file("${package}/nnconformConfigVersion.cmake" COMPATIBILITY AnyNewerVersion)
install(EXPORT nnconform NAMESPACE nnconform:: FILE nnconformTargets.cmake DESTINATION lib/cmake/nnconform)
install(FILES "${package}/nnconformConfig.cmake" "${package}/nnconformConfigVersion.cmake" cmake/OpPack.cmake
  cmake/KernelTests.cmake DESTINATION lib/cmake/nnconform)

if(SKBUILD)
  # From site-packages to the prefix's lib, or with pip's --target to the lib beside it.
  install_existing("DESTINATION;${SKBUILD_PLATLIB_DIR}" "$ORIGIN/../../../lib;$ORIGIN/lib" _nnconform)
  install(FILES python/_nnconform.pyi DESTINATION "${SKBUILD_PLATLIB_DIR}")
  install(DIRECTORY specs DESTINATION "${SKBUILD_PLATLIB_DIR}/nnconform/generator")
  # A wheel cannot ask for a system package.
  get_target_property(fmt_linkage fmt::fmt TYPE)
  if(fmt_linkage STREQUAL SHARED_LIBRARY)
    install(CODE [[
      file(REAL_PATH "$<TARGET_FILE:fmt::fmt>" library)
      file(INSTALL "${library}" DESTINATION "${CMAKE_INSTALL_PREFIX}/lib/nnconform/bundled"
        RENAME "$<TARGET_SONAME_FILE_NAME:fmt::fmt>")]])
  endif()
else()
  install_existing("DESTINATION;lib/nnconform/extension" "$ORIGIN/../.." _nnconform)
  install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND [[${Python3_EXECUTABLE}]]
    [[${PROJECT_SOURCE_DIR}/cmake/install_python.py]] \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}\")")
endif()
