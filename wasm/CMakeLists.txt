# The bindings only copy values, so they are compiled for size.
add_compile_options(-Os)

# The converter, and the types that several modules share.
file(GLOB sources CONFIGURE_DEPENDS *.cpp boundary/*.cpp)
add_library(boundary OBJECT ${sources})
target_include_directories(boundary PUBLIC .)
target_link_libraries(boundary PUBLIC haisai::core embind)
haisai_precompile(boundary <boost/mp11/algorithm.hpp> <boost/pfr/core.hpp> <boost/pfr/core_name.hpp>
                  <emscripten/bind.h>)

# A module has the functions of some folders of parts/, and takes from the core only what they call.
function(haisai_module name)
    list(TRANSFORM ARGN REPLACE ".+" "parts/\\0/*.cpp" OUTPUT_VARIABLE patterns)
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE boundary)
    target_precompile_headers(${name} REUSE_FROM boundary)
    target_link_options(${name} PRIVATE -msimd128 -fno-exceptions --no-entry
        # The code is optimised as it is compiled. Binaryen's pass from -O2 on would double the time of the build.
        -O1 -Wno-version-check
        # No code is made at run time, which the page's content security policy forbids.
        -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
        # The package reads the .wasm file itself, so the same glue serves a page, a worker and Node.js.
        -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sINCOMING_MODULE_JS_API=wasmBinary
        -sEXPORTED_RUNTIME_METHODS=stackSave,stackRestore
        -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=1MB -sMAXIMUM_MEMORY=256MB -sSTACK_SIZE=1MB)
endfunction()

# The page's first answer waits for this one alone.
haisai_module(hand hand)
haisai_module(odds deal list utakaze)
haisai_module(game game logs value advice study)
