#pragma once

// One line of mjai, in any of its dialects.

#include "mahjong/logs/draft.hpp"

namespace haisai::mahjong {

/// Of a `start_kyoku`. Some programs keep a fourth, empty seat for three players.
[[nodiscard]] int players_dealt(const Json& start);

/// Any event of a round; none if it is damaged or of no known type. A win that doesn't name its winner, or whose tile
/// it was, is given to `last_mover`.
[[nodiscard]] std::optional<Event> read_mjai_event(const Json& json, int players, int last_mover);

}  // namespace haisai::mahjong
