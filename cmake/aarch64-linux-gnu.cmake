# Cross-compiles for 64-bit Arm Linux with Debian's g++-aarch64-linux-gnu.
# See docs/how-to/run-on-a-device.md.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -L /usr/aarch64-linux-gnu)

# Libraries are looked for in lib/aarch64-linux-gnu under each prefix. There is no separate root,
# since the header-only packages of the machine that builds serve every architecture.
set(CMAKE_LIBRARY_ARCHITECTURE aarch64-linux-gnu)

# GCC notes each argument that an old version of it passed differently.
set(CMAKE_CXX_FLAGS_INIT -Wno-psabi)
