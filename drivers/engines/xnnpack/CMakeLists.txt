# Nothing is cached, so each configure sees what is installed now.
find_path(xnnpack_headers xnnpack.h NO_CACHE)
find_path(pthreadpool_headers pthreadpool.h NO_CACHE)
find_library(xnnpack_library XNNPACK NO_CACHE)
find_library(pthreadpool_library pthreadpool NO_CACHE)
if(NOT xnnpack_headers OR NOT pthreadpool_headers OR NOT xnnpack_library OR NOT pthreadpool_library)
  return()
endif()
# XNNPACK has no version numbers. The adapter is for that of February 2022, which has this resize
# operator, and whose operators take no caches yet.
file(READ "${xnnpack_headers}/xnnpack.h" xnnpack_declarations)
if(NOT xnnpack_declarations MATCHES "xnn_create_resize_bilinear2d_nhwc_f16"
    OR xnnpack_declarations MATCHES "xnn_caches_t|xnn_weights_cache_t")
  return()
endif()

file(GLOB families CONFIGURE_DEPENDS families/*.cpp)
add_engine(xnnpack driver.cpp operators.cpp ${families})
target_include_directories(xnnpack_plugin SYSTEM PRIVATE
  "${xnnpack_headers}" "${pthreadpool_headers}")
target_link_libraries(xnnpack_plugin PRIVATE
  engine_plan "${xnnpack_library}" "${pthreadpool_library}")
set_target_properties(xnnpack_plugin PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
