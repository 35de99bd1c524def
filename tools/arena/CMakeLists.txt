find_package(Threads REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(self_play STATIC ${sources})
target_include_directories(self_play PUBLIC ..)
target_link_libraries(self_play PUBLIC haisai::core Threads::Threads)

add_executable(arena main.cpp)
target_link_libraries(arena PRIVATE self_play)
