cmake_minimum_required(VERSION 3.25)
project(haisai VERSION 1.0.0 LANGUAGES CXX)

option(HAISAI_TESTS "Build the core's tests and native benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(HAISAI_SANITIZE "Build with AddressSanitizer and UBSan" OFF)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    if(NOT CMAKE_BUILD_TYPE)
        set(CMAKE_BUILD_TYPE Release)
    endif()
    # Assertions stay on, and the whole-space tests still finish in seconds.
    set(CMAKE_CXX_FLAGS_CHECKED "-O1 -g1")
    add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)
endif()

# With CMAKE_UNITY_BUILD, which the npm scripts set, a target is compiled as one file, and the core as one a folder.
# Their templates are then instantiated once, which halves the time of a whole build.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

if(EMSCRIPTEN)
    add_compile_options(-msimd128 -fno-exceptions)
endif()

# Reading the libraries' headers is most of what a file costs to compile, so `target` reads them once.
function(haisai_precompile target)
    target_precompile_headers(${target} PRIVATE ${ARGN}
        <algorithm> <array> <bit> <cmath> <expected> <functional> <memory> <numeric> <optional> <ranges> <span> <string>
        <string_view> <tuple> <variant> <vector> <boost/container/static_vector.hpp>)
    # Lets a compiler cache keep the result.
    target_compile_options(${target} PRIVATE "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endfunction()

add_subdirectory(core)

if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
    add_subdirectory(wasm)
elseif(HAISAI_TESTS)
    enable_testing()
    add_subdirectory(tools/arena)
    add_subdirectory(tests)
endif()
