#pragma once

#include <vector>

#include "mahjong/table/position.hpp"

namespace haisai::mahjong {

/// Marks stay on their tiles, and on a tile typed over another. The result is yet to be `rechecked`.
[[nodiscard]] Position with_river(Position position, Wind seat, const std::vector<Tile>& river);

[[nodiscard]] Discards without_discard(Discards discards, int place);

/// Adds `place` to ascending `places`, or takes it out.
void toggle(std::vector<int>& places, int place);

}  // namespace haisai::mahjong
