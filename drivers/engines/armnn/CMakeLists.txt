# Nothing is cached, so each configure sees what is installed now.
find_path(armnn_headers armnn/INetwork.hpp NO_CACHE)
# ABI 22 is release 20.08. Later releases add layers in other ways.
find_library(armnn_library libarmnn.so.22 NO_CACHE)
find_library(armnn_backend Arm_CpuRef_backend.so PATH_SUFFIXES armnn22 NO_CACHE)
if(NOT armnn_headers OR NOT armnn_library OR NOT armnn_backend)
  return()
endif()
cmake_path(GET armnn_backend PARENT_PATH armnn_backend_folder)

file(GLOB families CONFIGURE_DEPENDS families/*.cpp)
add_engine(armnn driver.cpp layers.cpp network.cpp tensors.cpp translations.cpp ${families})
target_include_directories(armnn_plugin SYSTEM PRIVATE "${armnn_headers}")
target_link_libraries(armnn_plugin PRIVATE engine_common "${armnn_library}")
target_compile_definitions(armnn_plugin PRIVATE NNCONFORM_ARMNN_BACKENDS="${armnn_backend_folder}")
set_target_properties(armnn_plugin PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
