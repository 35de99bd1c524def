#pragma once

#include <span>

#include "mahjong/table/wall.hpp"

namespace haisai::mahjong {

struct DoraCount {
    int dora = 0;
    int ura = 0;
    int red = 0;

    [[nodiscard]] int total() const { return dora + ura + red; }
};

/// Over the whole hand, a kan's fourth tile included. Red fives count as written, whatever the rules put in the wall.
/// Each of the pulled `norths` is a dora, and counts again under a west indicator.
[[nodiscard]] DoraCount count_dora(const Hand& hand, std::span<const Tile> indicators, std::span<const Tile> ura,
                                   const Rules& rules, int norths = 0);

}  // namespace haisai::mahjong
