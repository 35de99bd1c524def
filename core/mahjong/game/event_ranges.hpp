#pragma once

#include "mahjong/game/event.hpp"

namespace haisai::mahjong {

/// Refuses an event with a player, a round, a score or a list that no game under `rules` has, whatever the table looks
/// like.
[[nodiscard]] Checked<void> check_ranges(const Event& event, const Rules& rules);

}  // namespace haisai::mahjong
