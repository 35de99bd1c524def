#pragma once

// One entry of a tenhou.net/6 "log": [round, honba, sticks], the scores, the indicators, the ura indicators,
// each player's dealt tiles, takes and discards, and the result.

#include "mahjong/logs/draft.hpp"

namespace haisai::mahjong {

namespace tenhou_entry {

inline constexpr int counters = 0;
inline constexpr int scores = 1;
inline constexpr int indicators = 2;
inline constexpr int ura = 3;
[[nodiscard]] constexpr int hand(int player) { return 4 + 3 * player; }
[[nodiscard]] constexpr int takes(int player) { return hand(player) + 1; }
[[nodiscard]] constexpr int gives(int player) { return hand(player) + 2; }
inline constexpr int result = hand(max_seats);

}  // namespace tenhou_entry

/// Three, if the fourth seat's lists are empty or absent.
[[nodiscard]] int players_in(const Json& round);

/// From `start_kyoku` to `end_kyoku`, or as far as a round without a result goes. None if it is damaged.
[[nodiscard]] std::optional<std::vector<Event>> read_tenhou_round(const Json& round);

}  // namespace haisai::mahjong
