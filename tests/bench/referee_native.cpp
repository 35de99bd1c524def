// Plays whole games with players that choose at random, and prints the rounds played in a second of processor time.
#include <cstdio>
#include <cstdlib>
#include <ctime>

#include "support/random_players.hpp"

int main(int argc, char** argv) {
    using namespace haisai;
    using namespace haisai::mahjong;
    const long games = argc > 1 ? std::strtol(argv[1], nullptr, 10) : 2000;
    Random random(1);
    std::size_t rounds = 0;
    const std::clock_t start = std::clock();
    for (long seed = 0; seed < games; ++seed) {
        SeededGame game(Referee({}), seed);
        while (game.referee().stage() != Referee::Stage::after_game)
            game.play(testing::random_choices(game.referee(), random)).value();
        rounds += game.referee().rounds().size();
    }
    std::printf("%.0f\n", static_cast<double>(rounds) * CLOCKS_PER_SEC / static_cast<double>(std::clock() - start));
}
