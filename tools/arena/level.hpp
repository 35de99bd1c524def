#pragma once

#include "arena/match.hpp"
#include "mahjong/play/levels.hpp"

namespace haisai::arena {

/// One of Play's levels against another, on each wall from every seat, as Review's progress would tell it.
[[nodiscard]] std::string review_level(mahjong::ComputerLevel level, mahjong::ComputerLevel others, const Match& match);

}  // namespace haisai::arena
