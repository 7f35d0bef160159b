# Finds what the chosen parts need, and names all that is missing at once.

# conda's compilers have a C library of their own, with which the system's headers and libraries
# do not mix.
cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
cmake_path(GET compiler_folder PARENT_PATH compiler_prefix)
if(EXISTS "${compiler_prefix}/conda-meta" AND NOT CMAKE_CROSSCOMPILING)
  set(conda_prefix "${compiler_prefix}")
  list(APPEND CMAKE_PREFIX_PATH "${conda_prefix}")
  list(APPEND CMAKE_IGNORE_PREFIX_PATH / /usr /usr/local)
endif()

set(missing "")
set(missing_for_target "")
set(debian_packages "")

# The version is compared here, since some packages refuse a request for an older major version.
macro(look_for package version)
  find_package(${package} QUIET ${ARGN})
  set(lack "")
  if(NOT ${package}_FOUND)
    set(lack "${package} ${version} or later")
  elseif("${${package}_VERSION}" VERSION_LESS ${version} AND ${package}_VERSION)
    set(lack "${package} ${version} or later (found ${${package}_VERSION})")
  endif()
endmacro()

# A program or headers, which the machine that builds can supply for any other.
macro(need_here package version debian_package)
  look_for(${package} ${version} ${ARGN})
  if(lack)
    list(APPEND missing "${lack}")
    list(APPEND debian_packages ${debian_package})
  endif()
endmacro()

# A compiled library.
macro(need package version debian_package)
  if(CMAKE_CROSSCOMPILING)
    look_for(${package} ${version} ${ARGN})
    list(APPEND missing_for_target ${lack})
  else()
    need_here(${package} ${version} "${debian_package}" ${ARGN})
  endif()
endmacro()

# A library of headers alone, which are in `folder` of its include path.
macro(need_headers package version debian_package target folder)
  need_here(${package} ${version} ${debian_package} CONFIG CMAKE_FIND_ROOT_PATH_BOTH)
  if(CMAKE_CROSSCOMPILING AND NOT lack)
    get_target_property(paths ${target} INTERFACE_INCLUDE_DIRECTORIES)
    isolate_headers(paths ${folder})
    set_target_properties(${target} PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${paths}")
  endif()
endmacro()

# Replaces the include paths in `variable` by one that has only `folder`. The rest of this machine's
# /usr/include would hide the target's C library.
function(isolate_headers variable folder)
  set(isolated "${PROJECT_BINARY_DIR}/borrowed")
  foreach(path IN LISTS ${variable})
    if(IS_DIRECTORY "${path}/${folder}")
      file(MAKE_DIRECTORY "${isolated}")
      file(CREATE_LINK "${path}/${folder}" "${isolated}/${folder}" SYMBOLIC)
      set(${variable} "${isolated}" PARENT_SCOPE)
    endif()
  endforeach()
endfunction()

find_package(Threads REQUIRED)
need_headers(nlohmann_json 3.10 nlohmann-json3-dev nlohmann_json::nlohmann_json nlohmann)
if(NOT NNCONFORM_PARTS STREQUAL host)
  # Eigen's headers have a folder to themselves.
  need_here(Eigen3 3.4 libeigen3-dev CONFIG CMAKE_FIND_ROOT_PATH_BOTH)
  need(fmt 8 libfmt-dev)
  # Only its headers are used, which are the same for every target machine.
  find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h CMAKE_FIND_ROOT_PATH_BOTH)
  if(NOT HIGHWAY_INCLUDE_DIR)
    list(APPEND missing "Highway 1.0.3")
    list(APPEND debian_packages libhwy-dev)
  elseif(CMAKE_CROSSCOMPILING)
    isolate_headers(HIGHWAY_INCLUDE_DIR hwy)
  endif()

  if(EXISTS "${PROJECT_SOURCE_DIR}/.venv/bin/python" AND NOT Python3_EXECUTABLE)
    set(Python3_EXECUTABLE "${PROJECT_SOURCE_DIR}/.venv/bin/python")
  endif()
  need_here(Python3 3.10 python3-venv COMPONENTS Interpreter)
endif()
if(NNCONFORM_PARTS STREQUAL all)
  need_headers(CLI11 2.1 libcli11-dev CLI11::CLI11 CLI)
  need(GTest 1.11 "libgtest-dev libgmock-dev")
endif()

set(advice "")
if(missing)
  list(JOIN missing ", " missing)
  list(JOIN debian_packages " " debian_packages)
  if(conda_prefix)
    string(APPEND advice "nnconform needs ${missing}. The compiler is conda's, so run this in a checkout:\n"
      "  conda env update --prefix ${conda_prefix} --file environment.yml\n")
  else()
    string(APPEND advice "nnconform needs ${missing}. On Debian or Ubuntu, run\n"
      "  sudo apt-get install ${debian_packages}\n"
      "Elsewhere, or without root, run this in a checkout:\n"
      "  conda env create -f environment.yml && conda activate nnconform\n")
  endif()
endif()
if(missing_for_target)
  list(JOIN missing_for_target ", " missing_for_target)
  string(APPEND advice "nnconform needs ${missing_for_target}, built for the target machine. Add their prefix to both\n"
    "  CMAKE_PREFIX_PATH and CMAKE_FIND_ROOT_PATH\n"
    "The plug-in host and the nnapi plug-in need none of them. To build those alone, add\n"
    "  -DNNCONFORM_PARTS=host\n")
endif()
if(advice)
  message(FATAL_ERROR "${advice}")
endif()

if(fmt_VERSION VERSION_GREATER_EQUAL 12)
  # Keeps fmt::format in <fmt/core.h>, which in older releases compiles much faster than <fmt/format.h>.
  target_compile_definitions(fmt::fmt INTERFACE FMT_DEPRECATED_HEAVY_CORE)
endif()

if(Python3_FOUND)
  execute_process(ERROR_QUIET RESULT_VARIABLE lacks_modules COMMAND "${Python3_EXECUTABLE}" -c
    "import jinja2, yaml; from pydantic import ConfigDict")
  if(lacks_modules)
    message(FATAL_ERROR "nnconform needs Jinja2, PyYAML and pydantic 2. Run ci/setup, or\n"
      "  ${Python3_EXECUTABLE} -m pip install -r ${PROJECT_SOURCE_DIR}/ci/requirements.txt")
  endif()
endif()
