#pragma once

// Every outside header that the loops use. A file that compiles them for a wider instruction set
// includes this before it says so. Then no inline function or template that the rest of the program
// shares is compiled for that set, and the loops themselves have internal linkage.
#include <algorithm>
#include <cstdint>
#include <cstring>
#include <limits>
#include <new>
#include <span>
#include <type_traits>
#include <vector>

#include "kernels/fast/routines.h"
