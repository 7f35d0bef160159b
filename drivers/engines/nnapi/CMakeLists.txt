file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_engine(nnapi ${sources})
unite_folders(nnapi_plugin)
target_include_directories(nnapi_plugin PRIVATE "${PROJECT_SOURCE_DIR}/nnapi/include")
target_link_libraries(nnapi_plugin PRIVATE validator Threads::Threads ${CMAKE_DL_LIBS})
# Where `libneuralnetworks.so` is looked for before the system's folders.
set_target_properties(nnapi_plugin PROPERTIES BUILD_RPATH "$ORIGIN/..")
add_dependencies(nnapi_plugin neuralnetworks)
