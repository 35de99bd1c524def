#pragma once

// Entering a call one tile at a time.

#include <span>
#include <vector>

#include "mahjong/table/position.hpp"

namespace haisai::mahjong {

struct CallStep {
    Tile pick;
    /// The call so far, sorted.
    SmallVector<Tile, 4> tiles;
    bool whole;
};

/// Each unseen tile that can come next in a call that has `begun`, so that the unseen tiles can still finish it.
/// One pick makes a whole triplet or kan, which takes the red five only when it is picked or no other five is left.
[[nodiscard]] std::vector<CallStep> call_steps(CallType type, std::span<const Tile> begun, const Unseen& unseen);

}  // namespace haisai::mahjong
