#pragma once

#include <functional>

#include "mahjong/game/moves.hpp"

namespace haisai::mahjong {

/// A player. It is shown one `Position` with two legal moves or more, so it can't peek, and gives one of those moves.
using Agent = std::function<Move(const Position&)>;

}  // namespace haisai::mahjong
