# Not in the default build. bench/run builds it, and prints the tables of docs/performance.md.
add_executable(nnconform-bench-model EXCLUDE_FROM_ALL model/main.cpp)
target_link_libraries(nnconform-bench-model PRIVATE harness reference_driver)

find_package(benchmark QUIET)
if(NOT benchmark_FOUND)
  message(STATUS "No nnconform-bench: it needs Google Benchmark")
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(onednn|xnnpack)\\.cpp$")
add_executable(nnconform-bench EXCLUDE_FROM_ALL ${sources})
unite_folders(nnconform-bench)
target_link_libraries(nnconform-bench PRIVATE harness reference_driver benchmark::benchmark_main)

set(NNCONFORM_BENCH_PEERS "" CACHE STRING
  "Prefixes with oneDNN 3 and an XNNPACK of November 2024 for the benchmark, if the system's are older")

# Adds a peer of the kernels, if its header has a line that only a current release has.
function(add_peer source library header current_line)
  find_path(headers ${header} HINTS ${NNCONFORM_BENCH_PEERS} PATH_SUFFIXES include NO_CACHE)
  find_library(found ${library} HINTS "${headers}/../lib" NO_CACHE)
  if(headers AND found)
    file(STRINGS "${headers}/${header}" is_current REGEX "${current_line}")
  endif()
  if(NOT is_current)
    message(STATUS "nnconform-bench does without ${library}: no current release was found")
    return()
  endif()
  file(REAL_PATH "${found}" file)
  cmake_path(GET file FILENAME file)
  target_sources(nnconform-bench PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES
    COMPILE_OPTIONS "-isystem;${headers}" COMPILE_DEFINITIONS "PEER_LIBRARY=\"${file}\"")
  # A prefix may bring a newer C++ library than the compiler's, which only the loader then finds.
  target_link_libraries(nnconform-bench PRIVATE "${found}" -Wl,--allow-shlib-undefined)
endfunction()

add_peer(onednn.cpp dnnl oneapi/dnnl/dnnl_version.h "define DNNL_VERSION_MAJOR +3")
add_peer(xnnpack.cpp XNNPACK xnnpack.h "xnn_create_batch_matrix_multiply_nc_f32_const_weights")
