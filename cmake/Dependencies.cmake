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

  if(EXISTS "${PROJECT_SOURCE_DIR}/.venv/bin/python" AND NOT Python3_EXECUTABLE)
    set(Python3_EXECUTABLE "${PROJECT_SOURCE_DIR}/.venv/bin/python")
  endif()
  need(Python3 3.10 python3-venv COMPONENTS Interpreter)
endif()
if(NNCONFORM_PARTS STREQUAL all)
  need(CLI11 2.1 libcli11-dev)
  need(GTest 1.11 "libgtest-dev libgmock-dev")

  # Only headers, with no CMake package, and the same for every target machine.
  find_path(PROTOZERO_INCLUDE_DIR protozero/pbf_reader.hpp CMAKE_FIND_ROOT_PATH_BOTH)
  if(PROTOZERO_INCLUDE_DIR)
    add_library(protozero INTERFACE IMPORTED)
    target_include_directories(protozero INTERFACE "${PROTOZERO_INCLUDE_DIR}")
  else()
    list(APPEND missing protozero)
    list(APPEND debian_packages libprotozero-dev)
  endif()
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
