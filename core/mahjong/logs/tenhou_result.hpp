#pragma once

#include "mahjong/game/record.hpp"
#include "mahjong/logs/json.hpp"

namespace haisai::mahjong {

/// How a round ended, in the words that Tenhou's viewer shows. Every winner's hand is known.
[[nodiscard]] Json tenhou_result(const RoundRecord& round, const Rules& rules);

}  // namespace haisai::mahjong
