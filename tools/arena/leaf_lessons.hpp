#pragma once

#include "arena/samples.hpp"
#include "mahjong/engine/adviser.hpp"

namespace haisai::arena {

/// Looks closely at every hand short of tenpai that a move of `position` leaves, and adds a row for each: whether it is
/// the position's first, the network's input, what the search found, and the same figures of each model hand.
void add_leaf_lessons(Samples& samples, const mahjong::Position& position, const mahjong::engine::Model& model);

}  // namespace haisai::arena
