find_path(HAISAI_BOOST_INCLUDE_DIR boost/multiprecision/cpp_int.hpp REQUIRED DOC "The folder that holds boost/")

# Runs during the build; under Emscripten, CMake runs it through Node.js.
add_executable(haisai_generate_tables ../tools/generate_tables.cpp mahjong/shape/distances.cpp)
target_include_directories(haisai_generate_tables PRIVATE .)
target_compile_options(haisai_generate_tables PRIVATE -O2)
if(EMSCRIPTEN)
    target_link_options(haisai_generate_tables PRIVATE -O1 -sNODERAWFS -sALLOW_MEMORY_GROWTH)
    # The project's package.json would make Node.js take a .js file for an ES module.
    set_target_properties(haisai_generate_tables PROPERTIES SUFFIX .cjs)
endif()
set(tables ${CMAKE_CURRENT_BINARY_DIR}/shanten_tables.cpp)
add_custom_command(OUTPUT ${tables} COMMAND haisai_generate_tables ${tables} DEPENDS haisai_generate_tables
                   COMMENT "Generating the shanten tables")

# The keys of the refusals, from their enumerators.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS common/reason.hpp)
file(STRINGS common/reason.hpp reason_keys REGEX "^ +[a-z0-9_]+,$")
list(TRANSFORM reason_keys REPLACE "^ +(.+),$" "\"\\1\"")
list(TRANSFORM reason_keys REPLACE "_" "-")
list(JOIN reason_keys ",\n" reason_keys)
file(CONFIGURE OUTPUT reason_keys.inc CONTENT "${reason_keys}\n")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(haisai_core STATIC ${tables})
haisai_precompile(haisai_core)
add_library(haisai::core ALIAS haisai_core)
target_compile_features(haisai_core PUBLIC cxx_std_23)
target_include_directories(haisai_core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
# Released headers that have moved are still found under their old names.
target_include_directories(haisai_core INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/forwarding)
target_include_directories(haisai_core SYSTEM PUBLIC ${HAISAI_BOOST_INCLUDE_DIR})

# A page waits for its download, so code that runs once a call, and in no inner loop, is compiled for size.
if(EMSCRIPTEN)
    file(GLOB small_sources CONFIGURE_DEPENDS
         common/*.cpp mahjong/editing/*.cpp mahjong/logs/*.cpp mahjong/table/*.cpp mahjong/tiles/*.cpp
         mahjong/danger/clues.cpp mahjong/danger/danger.cpp mahjong/danger/open_waits.cpp mahjong/game/discarding.cpp
         mahjong/danger/passes.cpp mahjong/danger/safety.cpp mahjong/scoring/conflicts.cpp mahjong/scoring/score.cpp
         mahjong/scoring/score_sheet.cpp mahjong/scoring/wait_values.cpp
         mahjong/shape/compounds.cpp mahjong/shape/practice.cpp mahjong/shape/riichi_kan.cpp mahjong/shape/waits.cpp)
    # Every call that takes tiles runs these on each character.
    list(FILTER small_sources EXCLUDE REGEX "/(text|tile_scanner|notation)\\.cpp$")
    list(REMOVE_ITEM sources ${small_sources})
    add_library(haisai_core_small OBJECT ${small_sources})
    target_include_directories(haisai_core_small PRIVATE . ${CMAKE_CURRENT_BINARY_DIR})
    target_include_directories(haisai_core_small SYSTEM PRIVATE ${HAISAI_BOOST_INCLUDE_DIR})
    target_compile_features(haisai_core_small PRIVATE cxx_std_23)
    target_compile_options(haisai_core_small PRIVATE -Os)
    haisai_precompile(haisai_core_small)
    # These run only on a click, and the page's first load has no byte to spare.
    list(FILTER small_sources INCLUDE REGEX "/(editing/.*|passes|safety|score_sheet|wait_values|compounds|practice)\\.cpp$")
    set_source_files_properties(${small_sources} PROPERTIES COMPILE_OPTIONS -Oz SKIP_PRECOMPILE_HEADERS ON)
    list(APPEND sources $<TARGET_OBJECTS:haisai_core_small>)
endif()
target_sources(haisai_core PRIVATE ${sources})

if(HAISAI_SANITIZE)
    target_compile_options(haisai_core PUBLIC -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_compile_definitions(haisai_core PUBLIC _GLIBCXX_ASSERTIONS)
    target_link_options(haisai_core PUBLIC -fsanitize=address,undefined)
endif()
