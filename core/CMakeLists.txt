find_path(HAISAI_BOOST_INCLUDE_DIR boost/multiprecision/cpp_int.hpp REQUIRED DOC "The folder that holds boost/")

# The part of the core from which its tables are worked out.
add_library(haisai_distances OBJECT mahjong/shape/distances.cpp)
target_include_directories(haisai_distances PUBLIC .)
target_compile_options(haisai_distances PRIVATE -O2)

# Runs during the build; under Emscripten, CMake runs it through Node.js.
add_executable(haisai_generate_tables ../tools/generate_tables.cpp)
target_link_libraries(haisai_generate_tables PRIVATE haisai_distances)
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

# Each file of weights as a list of bytes, for the core to include.
file(GLOB models CONFIGURE_DEPENDS mahjong/models/*.f32)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${models})
foreach(model IN LISTS models)
    cmake_path(GET model STEM name)
    file(READ ${model} bytes HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
    file(CONFIGURE OUTPUT ${name}.inc CONTENT "${bytes}\n")
endforeach()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/shape/distances\\.cpp$")
add_library(haisai_core STATIC ${sources} ${tables} $<TARGET_OBJECTS:haisai_distances>)
haisai_precompile(haisai_core)
set_target_properties(haisai_core PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME folder)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
endforeach()
# The fuzzers replace these, or the rest of their folder, so each is an object of its own.
set_source_files_properties(common/text.cpp utakaze/command.cpp mahjong/logs/json.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_library(haisai::core ALIAS haisai_core)
target_compile_features(haisai_core PUBLIC cxx_std_23)
target_include_directories(haisai_core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(haisai_core SYSTEM PUBLIC ${HAISAI_BOOST_INCLUDE_DIR})

if(HAISAI_SANITIZE)
    target_compile_options(haisai_core PUBLIC -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_compile_definitions(haisai_core PUBLIC _GLIBCXX_ASSERTIONS)
    target_link_options(haisai_core PUBLIC -fsanitize=address,undefined)
endif()
