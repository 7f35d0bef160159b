# An op pack that uses what NNAPI's own operations have no need of. tests/test_pack_features.py runs it.
# The ops in specs/packed_dot/ are for tests/test_pack_mistakes.py, and most are wrong on purpose.
if(NOT BUILD_SHARED_LIBS)
  return()
endif()
include("${PROJECT_SOURCE_DIR}/cmake/OpPack.cmake")
nnconform_add_ops(probe_ops SPECS specs KERNELS kernels NO_CTEST)
add_test(NAME probe_ops COMMAND probe_ops_test --gtest_brief=1
  --gtest_filter=PROBE_PICK.*:PROBE_SCALED_DOT.*:PROBE_TOTAL.*)
add_test_program(probe_ops)
add_test_program(probe_ops_test)
