# The bindings only copy values, so they are compiled for size.
add_compile_options(-Os)
# Bare modules, which the package loads itself. The pinned Binaryen is two releases from the one that this
# Emscripten expects, and works.
add_link_options(-msimd128 -fno-exceptions --no-entry -sSTANDALONE_WASM -Wno-version-check
                 -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=2MB -sMAXIMUM_MEMORY=256MB -sSTACK_SIZE=1MB)
set(CMAKE_EXECUTABLE_SUFFIX .wasm)

file(GLOB sources CONFIGURE_DEPENDS boundary/*.cpp)
add_library(boundary OBJECT ${sources})
target_include_directories(boundary PUBLIC .)
target_link_libraries(boundary PUBLIC haisai::core)
haisai_precompile(boundary <boost/mp11/algorithm.hpp> <boost/pfr/core.hpp> <boost/pfr/core_name.hpp>)

# Each folder of parts/ becomes a module, which takes from the core only what it calls. It is linked twice: to ship,
# and with the functions that write its JavaScript, which the build then runs.
file(GLOB parts RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/parts CONFIGURE_DEPENDS parts/*)
foreach(part IN LISTS parts)
    file(GLOB sources CONFIGURE_DEPENDS parts/${part}/*.cpp)
    add_library(${part}_bindings OBJECT ${sources})
    target_link_libraries(${part}_bindings PUBLIC boundary)
    target_precompile_headers(${part}_bindings REUSE_FROM boundary)
    foreach(module ${part} ${part}_script)
        add_executable(${module})
        target_link_libraries(${module} PRIVATE ${part}_bindings boundary)
    endforeach()
    list(TRANSFORM sources REPLACE "^.*/(.+)\\.cpp$" "-Wl,--export=describe_\\1")
    target_link_options(${part}_script PRIVATE -O0 -Wl,--export=finish_script ${sources})
endforeach()
