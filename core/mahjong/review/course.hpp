#pragma once

// How the scores, and with them the chances of each place, moved through a game.

#include <vector>

#include "mahjong/engine/places.hpp"

namespace haisai::mahjong {

struct CoursePoint {
    PlayerList<int> scores;
    /// The chances of finishing in each place.
    PlayerList<PlayerList<float>> places;
};

/// As each round began, and after the last one if that is over.
[[nodiscard]] Checked<std::vector<CoursePoint>> course_of(const Game& game);

}  // namespace haisai::mahjong
