#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mahjong/table/position.hpp"

namespace haisai::mahjong {

struct DiscardsText {
    std::string river;
    std::vector<double> called;
    std::optional<double> riichi;
    std::string passed;
};

struct OpponentText {
    Wind seat;
    DiscardsText discards;
    std::string calls;
};

/// A position as it is written, not yet checked. Each string takes any notation.
struct PositionText {
    std::string hand;
    Wind round = Wind::east;
    Wind seat = Wind::south;
    std::string dora;
    std::string seen;
    DiscardsText discards;
    std::vector<OpponentText> opponents;
    Rules rules;
};

/// The one door for positions: what passes is a possible table, so nothing behind it checks again.
[[nodiscard]] Checked<Position> read_position(const PositionText& text);

/// The same, but lets through a hand of 3n tiles, as an editor meets between two clicks.
[[nodiscard]] Checked<Position> read_unfinished_position(const PositionText& text);

}  // namespace haisai::mahjong
