find_package(Catch2 3 QUIET)
if(NOT Catch2_FOUND)
    include(FetchContent)
    FetchContent_Declare(Catch2 URL https://github.com/catchorg/Catch2/archive/refs/tags/v3.8.1.tar.gz SYSTEM)
    FetchContent_MakeAvailable(Catch2)
endif()

# Slow, obvious twins of the fast kernels, and other helpers that tests and benchmarks share.
file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC haisai::core Catch2::Catch2)
haisai_precompile(test_support <map> <set> <catch2/catch_approx.hpp> <catch2/catch_test_macros.hpp>
                  <catch2/generators/catch_generators.hpp>)

# One program for each folder of core/.
file(GLOB areas RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/core CONFIGURE_DEPENDS core/*)
foreach(area IN LISTS areas)
    file(GLOB sources CONFIGURE_DEPENDS core/${area}/*.cpp)
    add_executable(${area}_tests ${sources})
    target_link_libraries(${area}_tests PRIVATE test_support Catch2::Catch2WithMain)
    target_precompile_headers(${area}_tests REUSE_FROM test_support)
    add_test(NAME ${area} COMMAND ${area}_tests)
endforeach()

target_link_libraries(engine_tests PRIVATE self_play)

# One program for each file; the benchmarks build those that they need. The consumer is here for clang-tidy.
file(GLOB programs CONFIGURE_DEPENDS bench/*.cpp install/consumer/*.cpp)
foreach(source IN LISTS programs)
    cmake_path(GET source STEM name)
    add_executable(${name} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(${name} PRIVATE test_support)
endforeach()

# libFuzzer comes with LLVM's Clang alone.
if(HAISAI_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    add_subdirectory(fuzz)
endif()
