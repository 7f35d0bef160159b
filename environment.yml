# All that building needs, without Debian or root: see docs/how-to/install.md.
name: nnconform
channels: [conda-forge, nodefaults]
dependencies:
  - c-compiler=1.7 # GCC 12, with the flags that let programs find these libraries.
  - cxx-compiler=1.7
  - ccache
  - cli11
  - cmake>=3.22
  - eigen=3.4
  - fmt=9
  - git # The build fetches protozero, which conda-forge lacks.
  - gmock
  - gtest
  - libhwy
  - ninja
  - nlohmann_json
  - python=3.11
  - pip
  - pip: ["-r ci/requirements.txt"]
