#pragma once

#include <optional>
#include <vector>

#include "mahjong/table/position.hpp"

namespace haisai::mahjong {

/// For each opponent, the kinds outside its own river that it must have let pass since its riichi, or else since its
/// last discard: those that come later in every order of play that the rivers and calls allow. A player whose river
/// is empty or absent may have discarded and called anything. Absent if no order of play fits two or more rivers.
[[nodiscard]] std::optional<std::vector<TileSet>> settled_passes(const Position& position);

/// The opponents whose passed tiles at `before` no longer count at `after`, where the table has been edited.
[[nodiscard]] std::vector<Wind> lapsed_passes(const Position& before, const Position& after);

}  // namespace haisai::mahjong
