# <parser>_fuzz.cpp and <parser>_seeds.txt (an input a line) make a libFuzzer program, and a short seeded run of it.
# The program compiles the parser's sources again, with coverage, so that the other tests don't pay for that.
# A longer run, in build/sanitized/tests/fuzz: ./notation_fuzz_tests notation -max_total_time=60
function(add_fuzzer parser runs max_length)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/core/ OUTPUT_VARIABLE patterns)
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    # Boost's JSON parser has fuzzers of its own, and is slow to compile.
    list(FILTER sources EXCLUDE REGEX /json.cpp$)
    set(program ${parser}_fuzz_tests)
    add_executable(${program} ${parser}_fuzz.cpp ${PROJECT_SOURCE_DIR}/core/common/text.cpp ${sources})
    # As one file, the headers are compiled once.
    set_target_properties(${program} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    set_source_files_properties(${parser}_fuzz.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_include_directories(${program} PRIVATE ..)
    target_compile_options(${program} PRIVATE -fsanitize=fuzzer)
    target_link_options(${program} PRIVATE -fsanitize=fuzzer)
    target_link_libraries(${program} PRIVATE haisai::core)

    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${parser}_seeds.txt)
    file(STRINGS ${parser}_seeds.txt seeds ENCODING UTF-8)
    set(files "")
    foreach(seed IN LISTS seeds)
        list(LENGTH files number)
        file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/${parser}/seed-${number} "${seed}")
        list(APPEND files ${parser}/seed-${number})
    endforeach()
    # Named one by one, because a longer run adds its finds to their folder.
    list(JOIN files "," files)
    add_test(NAME ${parser}_fuzz
             COMMAND ${program} -seed=1 -runs=${runs} -max_len=${max_length} -timeout=60 -verbosity=0 -seed_inputs=${files})
endfunction()

add_fuzzer(command 100000 128 utakaze/command.cpp)
add_fuzzer(notation 40000 128 mahjong/tiles/*.cpp)
add_fuzzer(log 10000 2048 mahjong/logs/*.cpp)
add_fuzzer(referee 10000 256 mahjong/game/*.cpp)
target_link_libraries(referee_fuzz_tests PRIVATE test_support)
