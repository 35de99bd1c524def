#pragma once

// A hand as a player lines it up: sets, the blocks that may become sets, and idle tiles.

#include <vector>

#include "mahjong/table/rules.hpp"
#include "mahjong/tiles/hand.hpp"

namespace haisai::mahjong {

/// From the strongest.
enum class BlockShape : std::uint8_t { set, two_sided, pair, closed, edge, idle };

struct Block {
    BlockShape shape;
    /// In tile order. A block of two may have a third tile that helps it, as in 233 or 135.
    SmallVector<Tile, 3> tiles;
};

/// Of the concealed tiles, in tile order. A hand that is nearest to seven pairs has only pairs and idle tiles.
[[nodiscard]] std::vector<Block> blocks_of(const Hand& hand, const Rules& rules);

}  // namespace haisai::mahjong
