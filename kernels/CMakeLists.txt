file(GLOB loops CONFIGURE_DEPENDS fast/loops/*.cpp)
add_part(kernels common/portable_product.cpp ${loops})
# Each of those is compiled once for each instruction set. The rest make one file, to read Eigen once.
set(sources call.cpp common/stretches.cpp executor.cpp fence.cpp graph_run.cpp math/conv.cpp
  math/resample.cpp math/view.cpp math/window.cpp pack_weights.cpp vectors/instruction_set.cpp
  watch.cpp "${GENERATED}/all_kernels.cpp")
target_sources(kernels PRIVATE ${sources})
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP executor)
file(GLOB sources CONFIGURE_DEPENDS fast/*.cpp)
list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
target_sources(kernels PRIVATE ${sources})
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP fast)
add_generated_sources(kernels "bindings/<op>.cpp")
target_link_libraries(kernels PUBLIC validator PRIVATE Eigen3::Eigen fmt::fmt)
target_include_directories(kernels SYSTEM PRIVATE "${HIGHWAY_INCLUDE_DIR}")
# With fast math, Eigen's vector sqrt(inf) is NaN.
target_compile_definitions(kernels PRIVATE EIGEN_FAST_MATH=0)

add_unit_tests(kernels_test kernels formats Eigen3::Eigen)
