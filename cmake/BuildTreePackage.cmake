# Lets a project's `find_package(nnconform)` find a checkout's build, with no install:
# give CMAKE_PREFIX_PATH the build folder.
file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/lib/cmake/nnconform/nnconformConfig.cmake" CONTENT "\
if(NOT TARGET nnconform::suite)
  add_library(nnconform::suite SHARED IMPORTED)
  set_target_properties(nnconform::suite PROPERTIES
    IMPORTED_LOCATION [[$<TARGET_FILE:suite>]]
    INTERFACE_INCLUDE_DIRECTORIES [[$<TARGET_PROPERTY:suite,INTERFACE_INCLUDE_DIRECTORIES>]]
    INTERFACE_LINK_LIBRARIES [[$<TARGET_FILE:kernels>;$<TARGET_FILE:validator>;$<TARGET_FILE:model>]])
  add_library(nnconform::harness SHARED IMPORTED)
  set_target_properties(nnconform::harness PROPERTIES
    IMPORTED_LOCATION [[$<TARGET_FILE:harness>]] INTERFACE_LINK_LIBRARIES nnconform::suite)
endif()
if(NOT TARGET nnconform::library)
  add_library(nnconform::library SHARED IMPORTED)
  set_target_properties(nnconform::library PROPERTIES
    IMPORTED_LOCATION [[$<TARGET_FILE:library>]]
    INTERFACE_COMPILE_FEATURES cxx_std_20
    INTERFACE_LINK_LIBRARIES nnconform::suite)
endif()
set(NNCONFORM_GEN [[${GENERATOR}]])
set(NNCONFORM_GTEST [[$<TARGET_FILE:nnconform-gtest>]])
include([[${CMAKE_CURRENT_LIST_DIR}/OpPack.cmake]])
include([[${CMAKE_CURRENT_LIST_DIR}/KernelTests.cmake]])
")
