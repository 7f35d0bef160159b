# Not in the default build. bench/run builds it, and prints the tables of docs/performance.md.
find_package(benchmark QUIET)
find_library(XNNPACK_LIBRARY XNNPACK)
find_library(DNNL_LIBRARY dnnl)
find_path(XNNPACK_INCLUDE_DIR xnnpack.h)
find_path(DNNL_INCLUDE_DIR dnnl.hpp)
if(NOT (benchmark_FOUND AND XNNPACK_LIBRARY AND DNNL_LIBRARY AND XNNPACK_INCLUDE_DIR AND DNNL_INCLUDE_DIR))
  message(STATUS "No nnconform-bench: it needs Google Benchmark, XNNPACK and oneDNN")
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(nnconform-bench EXCLUDE_FROM_ALL ${sources})
unite_folders(nnconform-bench)
target_include_directories(nnconform-bench SYSTEM PRIVATE "${XNNPACK_INCLUDE_DIR}" "${DNNL_INCLUDE_DIR}")
target_link_libraries(nnconform-bench PRIVATE harness reference_driver benchmark::benchmark_main
  "${XNNPACK_LIBRARY}" "${DNNL_LIBRARY}")
