# Nothing is cached, so each configure sees what is installed now. find_package(dnnl) would need
# OpenCL's development files.
find_path(onednn_headers oneapi/dnnl/dnnl.hpp NO_CACHE)
# Release 3 has no operation descriptors.
find_library(onednn_library libdnnl.so.2 NO_CACHE)
if(NOT onednn_headers OR NOT onednn_library)
  return()
endif()
file(STRINGS "${onednn_headers}/oneapi/dnnl/dnnl_version.h" onednn_recent
  REGEX "define DNNL_VERSION_MINOR [67]$")
if(NOT onednn_recent)
  return()
endif()

file(GLOB families CONFIGURE_DEPENDS families/*.cpp)
add_engine(onednn cells.cpp driver.cpp layouts.cpp primitives.cpp ${families})
target_include_directories(onednn_plugin SYSTEM PRIVATE "${onednn_headers}")
target_link_libraries(onednn_plugin PRIVATE engine_plan "${onednn_library}" ${CMAKE_DL_LIBS})
set_target_properties(onednn_plugin PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
