# Binds kernels to an op of the example pack. tests/test_own_kernels.py runs it too.
if(NOT BUILD_SHARED_LIBS)
  return()
endif()
include("${PROJECT_SOURCE_DIR}/cmake/KernelTests.cmake")
nnconform_add_kernel_tests(pack_kernel_test pack_kernel_test.cpp PACKS example_ops OWN_MAIN)
target_compile_options(pack_kernel_test PRIVATE -O0)
# clang-tidy runs before the pack's headers are generated.
set_target_properties(pack_kernel_test PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
add_test_program(pack_kernel_test)
set_target_properties(pack_kernel_test_example_ops PROPERTIES EXCLUDE_FROM_ALL ON)
