cmake_minimum_required(VERSION 3.22)
project(own_kernels LANGUAGES C CXX)
enable_testing()

find_package(nnconform REQUIRED)
nnconform_add_kernel_tests(dense_test dense_test.cpp dense.c)

option(PLANT_BUG "Have the kernel forget the tail of a long row" OFF)
if(PLANT_BUG)
  set_source_files_properties(dense.c PROPERTIES COMPILE_DEFINITIONS PLANT_BUG)
endif()
