#pragma once

#include "common/random.hpp"
#include "mahjong/table/rules.hpp"
#include "mahjong/tiles/hand.hpp"

namespace haisai::mahjong {

/// 14 tiles from a full wall.
[[nodiscard]] Hand random_hand(Random& random, const Rules& rules);

/// 13 tiles of one suit that are tenpai, each such deal as likely as any other.
[[nodiscard]] Hand random_one_suit_tenpai(Random& random);

}  // namespace haisai::mahjong
