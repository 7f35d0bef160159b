# All that building and testing need, without Debian or root: see docs/how-to/install.md.
name: nnconform
channels: [conda-forge, nodefaults]
dependencies:
  - binutils
  - c-compiler
  - ccache
  - cli11
  - cmake>=3.23
  - cxx-compiler
  - eigen
  - fmt
  - gmock
  - gtest
  - libhwy
  - make
  - ninja
  - nlohmann_json
  - onednn=3 # The one C++ engine that conda-forge has.
  - python=3.13 # The newest for which ci/requirements*.txt have wheels.
  - pip
  - pip: ["-r ci/requirements.txt"]
