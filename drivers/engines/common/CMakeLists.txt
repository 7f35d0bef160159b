# What the adapters share. It knows the C header and the generated forms, and no engine.
add_library(engine_common STATIC forms.cpp operation.cpp options.cpp window.cpp)
add_dependencies(engine_common generate)
target_link_libraries(engine_common PUBLIC plugin_header)
target_include_directories(engine_common PUBLIC "${PROJECT_SOURCE_DIR}")
set_target_properties(engine_common PROPERTIES POSITION_INDEPENDENT_CODE ON
  CXX_VISIBILITY_PRESET hidden)

# The tests here are part of drivers_test, which the parent folder defines later.
cmake_language(DEFER DIRECTORY "${PROJECT_SOURCE_DIR}/drivers"
  CALL target_link_libraries drivers_test PRIVATE engine_common)

add_subdirectory(plan)
