cmake_minimum_required(VERSION 3.22)
project(nnconform VERSION 0.1.0 LANGUAGES C CXX)

option(NNCONFORM_WERROR "Treat warnings as errors" OFF)

include(cmake/Toolchain.cmake)
include(cmake/Generated.cmake)
include(cmake/UnitTests.cmake)

find_package(CLI11 REQUIRED)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(Threads REQUIRED)

add_subdirectory(model)
add_subdirectory(validator)
add_subdirectory(kernels)
add_subdirectory(drivers)
add_subdirectory(harness)
