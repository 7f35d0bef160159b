# An op pack that uses what NNAPI's own operations have no need of. tests/test_pack_features.py runs it.
if(NOT BUILD_SHARED_LIBS)
  return()
endif()
include("${PROJECT_SOURCE_DIR}/cmake/OpPack.cmake")
nnconform_add_ops(probe_ops SPECS specs KERNELS kernels)
add_test_program(probe_ops)
add_test_program(probe_ops_test)
