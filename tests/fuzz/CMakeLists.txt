# <parser>_fuzz.cpp and <parser>_seeds.txt (an input a line) make a libFuzzer program, and a short seeded run of it.
# The program compiles the parser's sources again, with coverage, so that the other tests don't pay for that.
# A longer run, in build/sanitized/tests/fuzz: ./notation_fuzz_tests notation -max_total_time=60
function(add_fuzzer parser runs)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/core/ OUTPUT_VARIABLE sources)
    set(program ${parser}_fuzz_tests)
    add_executable(${program} ${parser}_fuzz.cpp ${PROJECT_SOURCE_DIR}/core/common/text.cpp ${sources})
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
             COMMAND ${program} -seed=1 -runs=${runs} -max_len=128 -timeout=60 -verbosity=0 -seed_inputs=${files})
endfunction()

add_fuzzer(command 100000 utakaze/command.cpp)
file(GLOB tiles_sources RELATIVE ${PROJECT_SOURCE_DIR}/core CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/mahjong/tiles/*.cpp)
add_fuzzer(notation 40000 ${tiles_sources})
