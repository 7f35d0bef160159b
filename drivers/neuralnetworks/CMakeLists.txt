file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(neuralnetworks SHARED ${sources})
unite_folders(neuralnetworks)
optimize_lightly(neuralnetworks)
target_include_directories(neuralnetworks PUBLIC
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>" $<INSTALL_INTERFACE:include>)
target_compile_definitions(neuralnetworks PRIVATE NNCONFORM_VERSION="${PROJECT_VERSION}")
target_link_libraries(neuralnetworks PRIVATE kernels fmt::fmt Threads::Threads)
target_link_options(neuralnetworks PRIVATE LINKER:-Bsymbolic-functions LINKER:--no-undefined
  "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
set_target_properties(neuralnetworks PROPERTIES LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")

# The header comes from a program that has to run here.
if(CMAKE_CROSSCOMPILING OR NOT NNCONFORM_PARTS STREQUAL all)
  return()
endif()
set(headers "${PROJECT_BINARY_DIR}/include")
foreach(header nnapi.h nnapi_types.h)
  configure_file(include/nnconform/${header} "${headers}/nnconform/${header}" COPYONLY)
endforeach()
file(MAKE_DIRECTORY "${headers}/android")

add_executable(nnapi-header header/main.cpp)
target_link_libraries(nnapi-header PRIVATE validator)
set_target_properties(nnapi-header PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
add_custom_command(OUTPUT "${headers}/android/NeuralNetworks.h"
  COMMAND nnapi-header "${headers}/android/NeuralNetworks.h"
  DEPENDS nnapi-header validator)
add_custom_target(neuralnetworks_header ALL DEPENDS "${headers}/android/NeuralNetworks.h")

add_unit_tests(nnapi_test neuralnetworks Threads::Threads)
target_include_directories(nnapi_test PRIVATE "${PROJECT_SOURCE_DIR}" "${headers}")
add_dependencies(nnapi_test neuralnetworks_header)

add_library(vendor MODULE tests/vendor_library.cpp)
target_include_directories(vendor PRIVATE "${PROJECT_SOURCE_DIR}" include)
target_compile_definitions(vendor PRIVATE NNCONFORM_NNAPI_LIBRARY="$<TARGET_FILE:neuralnetworks>")
target_link_libraries(vendor PRIVATE ${CMAKE_DL_LIBS})
add_test_program(vendor)
