# For engines that are libraries of operators: buffers, shapes, and the order of the calls.
add_library(engine_plan STATIC builder.cpp movement.cpp program.cpp shapes.cpp tensor.cpp)
target_link_libraries(engine_plan PUBLIC engine_common)
set_target_properties(engine_plan PROPERTIES POSITION_INDEPENDENT_CODE ON EXCLUDE_FROM_ALL ON
  CXX_VISIBILITY_PRESET hidden UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
