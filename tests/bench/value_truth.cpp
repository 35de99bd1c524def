// Promised against played. Usage: value_truth HANDS GAMES; prints a line of JSON for each hand and search.
#include <cstdio>
#include <string>

#include "mahjong/tiles/writing.hpp"
#include "support/value_playout.hpp"

int main(int argc, char** argv) {
    using namespace haisai;
    using namespace haisai::mahjong;
    if (argc != 3) {
        std::fputs("usage: value_truth HANDS GAMES\n", stderr);
        return 1;
    }
    const int hands = std::stoi(argv[1]);
    const int games = std::stoi(argv[2]);
    Random deals(1);
    Random walls(2);
    for (int shanten = 0; shanten <= 3; ++shanten) {
        for (int count = 0; count < hands; ++count) {
            const Position position = testing::random_position(shanten, count % 4 == 3 ? 1 : 0, deals);
            const int draws = std::array{17, 13, 9}[count % 3];
            for (const bool detours : {false, true}) {
                const Evaluation evaluation = evaluate(position, {draws, detours}).value();
                const ValueRow& row = evaluation.rows.front();
                const auto [mean, error] = testing::play_out(position, evaluation, row, draws, games, walls);
                std::printf(R"({"hand":"%s","shanten":%d,"draws":%d,"detours":%s)", write_hand(position.hand).c_str(),
                            shanten, draws, detours ? "true" : "false");
                for (const auto& [name, figure] :
                     {std::pair{"tenpai", &Figures::tenpai}, std::pair{"win", &Figures::win},
                      std::pair{"value", &Figures::value}}) {
                    std::printf(R"(,"%s":{"promised":%g,"played":%g,"error":%g})", name, row.figures.*figure,
                                mean.*figure, error.*figure);
                }
                std::puts("}");
            }
        }
    }
}
