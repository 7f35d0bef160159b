# Finds what the chosen parts need, and names all that is missing at once.

set(missing "")
set(debian_packages "")
macro(need package version debian_package)
  find_package(${package} ${version} QUIET ${ARGN})
  if(NOT ${package}_FOUND)
    list(APPEND missing "${package} ${version}")
    list(APPEND debian_packages ${debian_package})
  endif()
endmacro()

find_package(Threads REQUIRED)
need(nlohmann_json 3.10 nlohmann-json3-dev)
if(NOT NNCONFORM_PARTS STREQUAL host)
  need(Eigen3 3.4 libeigen3-dev NO_MODULE)
  need(fmt 8 libfmt-dev)
  # Only its headers are used, which are the same for every target machine.
  find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h CMAKE_FIND_ROOT_PATH_BOTH)
  if(NOT HIGHWAY_INCLUDE_DIR)
    list(APPEND missing "Highway 1.0.3")
    list(APPEND debian_packages libhwy-dev)
  endif()

  if(EXISTS "${PROJECT_SOURCE_DIR}/.venv/bin/python" AND NOT Python3_EXECUTABLE)
    set(Python3_EXECUTABLE "${PROJECT_SOURCE_DIR}/.venv/bin/python")
  endif()
  need(Python3 3.10 python3-venv COMPONENTS Interpreter)
endif()
if(NNCONFORM_PARTS STREQUAL all)
  need(CLI11 2.1 libcli11-dev)
  need(GTest 1.11 "libgtest-dev libgmock-dev")
endif()

if(missing)
  list(JOIN missing ", " missing)
  list(JOIN debian_packages " " debian_packages)
  message(FATAL_ERROR "nnconform needs ${missing}. On Debian or Ubuntu, run\n"
    "  sudo apt-get install ${debian_packages}\n"
    "Elsewhere, or without root, run this in a checkout:\n"
    "  conda env create -f environment.yml && conda activate nnconform")
endif()

if(Python3_FOUND)
  execute_process(ERROR_QUIET RESULT_VARIABLE lacks_modules COMMAND "${Python3_EXECUTABLE}" -c
    "import jinja2, yaml; from pydantic import ConfigDict")
  if(lacks_modules)
    message(FATAL_ERROR "nnconform needs Jinja2, PyYAML and pydantic 2. Run ci/setup, or\n"
      "  ${Python3_EXECUTABLE} -m pip install -r ${PROJECT_SOURCE_DIR}/ci/requirements.txt")
  endif()
endif()

if(NNCONFORM_PARTS STREQUAL all)
  # Only headers, with no CMake package, and the same for every target machine.
  find_path(PROTOZERO_INCLUDE_DIR protozero/pbf_reader.hpp CMAKE_FIND_ROOT_PATH_BOTH)
  if(NOT PROTOZERO_INCLUDE_DIR)
    message(STATUS "protozero is not installed (Debian's libprotozero-dev), so git fetches it")
    include(FetchContent)
    # Release 1.7.1. Its include/ has no CMakeLists.txt, so nothing of it is configured or built.
    FetchContent_Declare(protozero GIT_REPOSITORY https://github.com/mapbox/protozero.git
      GIT_TAG f379578a3f7c8162aac0ac31c2696de09a5b5f93 GIT_SUBMODULES "" SOURCE_SUBDIR include)
    FetchContent_MakeAvailable(protozero)
    set(PROTOZERO_INCLUDE_DIR "${protozero_SOURCE_DIR}/include")
  endif()
  add_library(protozero INTERFACE IMPORTED)
  target_include_directories(protozero INTERFACE "${PROTOZERO_INCLUDE_DIR}")
endif()
