#pragma once

// What the wall is made of. Three players leave out 2m to 8m.

#include "mahjong/table/rules.hpp"
#include "mahjong/tiles/hand.hpp"

namespace haisai::mahjong {

inline constexpr int dealt_tiles = full_hand - 1;
inline constexpr int dead_wall = 14;

/// The kind that three players may pull.
inline constexpr Kind north_kind = kind_of(Wind::north);
inline constexpr TileSet middle_characters{1, 2, 3, 4, 5, 6, 7};

[[nodiscard]] constexpr TileSet kinds_in_wall(const Rules& rules) {
    return rules.is_for_three() ? all_kinds - middle_characters : all_kinds;
}

[[nodiscard]] constexpr int copies_in_wall(Kind kind, const Rules& rules) {
    return kinds_in_wall(rules).contains(kind) ? copies_per_kind : 0;
}

/// 136, or 108.
[[nodiscard]] constexpr int wall_size_of(const Rules& rules) { return kinds_in_wall(rules).size() * copies_per_kind; }

/// The draws of a round, all players together and replacements included: 70, or 55.
[[nodiscard]] constexpr int live_wall_of(const Rules& rules) {
    return wall_size_of(rules) - dead_wall - rules.players * dealt_tiles;
}

/// For capacities alone.
inline constexpr int max_live_wall = live_wall_of(Rules{});

/// The dora that an indicator points to: the next kind that the wall has, so 9m after 1m for three players.
[[nodiscard]] constexpr Kind dora_of(Kind indicator, const Rules& rules) {
    Kind dora = kind_after(indicator);
    while (copies_in_wall(dora, rules) == 0) dora = kind_after(dora);
    return dora;
}

/// The indicator that points to `dora`.
[[nodiscard]] constexpr Kind indicator_of(Kind dora, const Rules& rules) {
    Kind indicator = kind_before(dora);
    while (copies_in_wall(indicator, rules) == 0) indicator = kind_before(indicator);
    return indicator;
}

}  // namespace haisai::mahjong
