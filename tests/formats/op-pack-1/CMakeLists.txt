cmake_minimum_required(VERSION 3.22)
project(example_ops LANGUAGES CXX)
enable_testing()

# nnconform's own build has the command already.
if(NOT COMMAND nnconform_add_ops)
  find_package(nnconform REQUIRED)
endif()

nnconform_add_ops(example_ops SPECS specs KERNELS kernels)
