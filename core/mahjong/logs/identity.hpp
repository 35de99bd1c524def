#pragma once

#include <string>
#include <vector>

#include "mahjong/game/event.hpp"

namespace haisai::mahjong {

/// A mark for each round that has ended, which stands for every deal, draw and move up to there. Two records are of one
/// game if the marks of one start with the other's, whatever their formats, names, rules and results. A first deal
/// alone wouldn't do, since a seed deals the same tiles to different games. A game that is still in its first round has
/// one mark, of that round so far.
[[nodiscard]] std::vector<std::string> game_identity(const Game& game);

}  // namespace haisai::mahjong
