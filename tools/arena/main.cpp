// Self-play: the fit of every weight, and matches between two sets of weights. docs/advice.md has the commands.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

#include "arena/commands.hpp"

namespace {

constexpr const char* usage =
    "learn FOLDER SEED GENERATIONS FIRST_RATE LAST_RATE [FROM_FOLDER]\n"
    "refine FOLDER SEED GENERATIONS FIRST_RATE LAST_RATE FROM_FOLDER\n"
    "second-look FOLDER SEED GAMES\n"
    "match CHALLENGER_FOLDER CHAMPION_FOLDER FIRST_SEED SEEDS\n"
    "noise FOLDER OTHER_FOLDER GAMES\n"
    "HAISAI_THREADS sets the number of threads, which changes no result.";

void run(const std::vector<std::string>& words) {
    const char* wanted = std::getenv("HAISAI_THREADS");
    const int threads =
        std::max(wanted != nullptr ? std::stoi(wanted) : static_cast<int>(std::thread::hardware_concurrency()), 1);
    const bool refines = words.size() == 7 && words[0] == "refine";
    if (refines || ((words.size() == 6 || words.size() == 7) && words[0] == "learn")) {
        haisai::arena::learn({words[1], words.size() == 7 ? words[6] : "", std::stoull(words[2]), std::stoi(words[3]),
                              std::stof(words[4]), std::stof(words[5]), threads, refines});
    } else if (words.size() == 4 && words[0] == "second-look") {
        haisai::arena::fit_second_look(words[1], std::stoull(words[2]), std::stoi(words[3]), threads);
    } else if (words.size() == 4 && words[0] == "noise") {
        haisai::arena::measure_noise(words[1], words[2], std::stoi(words[3]), threads);
    } else if (words.size() == 5 && words[0] == "match" && std::stoi(words[4]) > 1) {
        haisai::arena::match(words[1], words[2], std::stoull(words[3]), std::stoi(words[4]), threads);
    } else {
        throw std::invalid_argument("no such command");
    }
}

}  // namespace

int main(int argc, char** argv) {
    try {
        run({argv + 1, argv + argc});
    } catch (const std::logic_error&) {
        std::fprintf(stderr, "%s\n", usage);
        return 2;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
