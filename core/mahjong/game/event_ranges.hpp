#pragma once

#include "mahjong/game/event.hpp"

namespace haisai::mahjong {

/// Refuses an event with a player, a round or a score that no game has, whatever the table looks like.
[[nodiscard]] Checked<void> check_ranges(const Event& event);

}  // namespace haisai::mahjong
