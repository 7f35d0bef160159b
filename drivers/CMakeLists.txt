add_library(plugin_header INTERFACE)
target_include_directories(plugin_header INTERFACE
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>" $<INSTALL_INTERFACE:include>)

add_part(protocol protocol/messages.cpp protocol/server.cpp protocol/wire.cpp)
unite_folders(protocol)
target_link_libraries(protocol PUBLIC json_formats Threads::Threads)

add_executable(nnconform-host host/c_model.cpp host/main.cpp)
target_link_libraries(nnconform-host PRIVATE protocol plugin_header ${CMAKE_DL_LIBS})
unite_folders(nnconform-host)

include("${PROJECT_SOURCE_DIR}/cmake/Engines.cmake")

if(NOT NNCONFORM_PARTS STREQUAL all)
  add_subdirectory(engines/nnapi)
endif()
if(NNCONFORM_PARTS STREQUAL host)
  return()
endif()

add_library(reference_driver STATIC reference/reference_driver.cpp)
target_link_libraries(reference_driver PUBLIC kernels protocol)
target_compile_definitions(reference_driver PRIVATE NNCONFORM_VERSION="${PROJECT_VERSION}")

add_executable(nnconform-reference reference/main.cpp)
target_link_libraries(nnconform-reference PRIVATE reference_driver)
if(NNCONFORM_PARTS STREQUAL reference)
  return()
endif()

file(GLOB engines CONFIGURE_DEPENDS engines/*/CMakeLists.txt)
foreach(engine IN LISTS engines)
  cmake_path(GET engine PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()

add_subdirectory(seeded)
add_subdirectory(neuralnetworks)

add_unit_tests(drivers_test protocol)
