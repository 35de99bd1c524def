#pragma once

#include <boost/json/value.hpp>

#include "mahjong/game/record.hpp"

namespace haisai::mahjong {

/// How a round ended, in the words that Tenhou's viewer shows. Every winner's hand is known.
[[nodiscard]] boost::json::array tenhou_result(const RoundRecord& round, const Rules& rules);

/// Scores or their changes, with a 0 for an empty seat.
[[nodiscard]] boost::json::array for_four_seats(const PlayerList<int>& scores);

}  // namespace haisai::mahjong
