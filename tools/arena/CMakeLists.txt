find_package(Threads REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(self_play STATIC ${sources})
target_include_directories(self_play PUBLIC ..)
target_link_libraries(self_play PUBLIC haisai::core Threads::Threads)

haisai_precompile(self_play <filesystem> <map>)

# The tests need only the library.
find_package(CLI11 QUIET)
if(CLI11_FOUND)
    add_executable(arena EXCLUDE_FROM_ALL main.cpp)
    target_link_libraries(arena PRIVATE self_play CLI11::CLI11)
endif()
