#pragma once

// A called tile is entered twice: marked in its river, and within its call. Either half may be missing.

#include <vector>

#include "mahjong/table/position.hpp"

namespace haisai::mahjong {

/// What is left when as many called tiles as can be are each given to a call.
struct Unmatched {
    /// Marked as called away, though no call is there to take them.
    std::vector<Tile> called_tiles;
    /// Open calls that no river has a called tile for.
    int calls = 0;
};

[[nodiscard]] Unmatched unmatched_in(const Position& position);

}  // namespace haisai::mahjong
