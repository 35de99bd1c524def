#include "mahjong/table/turn.hpp"

#include "mahjong/tiles/writing.hpp"

namespace haisai::mahjong {

std::vector<Tile> wall_of(const Unseen& unseen) {
    std::vector<Tile> wall;
    for (const Kind kind : all_kinds) {
        for (int copy = 0; copy < unseen.counts[kind]; ++copy)
            wall.emplace_back(kind, unseen.has_red(kind) && copy == 0);
    }
    return wall;
}

bool has_nine_terminals(const Hand& hand) {
    constexpr int kinds_needed = 9;
    return hand.concealed() == full_hand && (kinds_in(hand.tiles) & orphans).size() >= kinds_needed;
}

Checked<void> require_in_wall(Tile tile, const Rules& rules, std::optional<int> at) {
    if (copies_in_wall(tile.kind(), rules) > 0) return {};
    return refuse(ErrorCode::contradiction, Reason::tile_not_in_wall, {}, {{"tile", tile_name(tile)}}, at);
}

Checked<void> require_waiting(const Hand& hand) {
    if (!hand.has_drawn()) return {};
    return refuse(ErrorCode::tile_count, Reason::needs_a_discard, "hand", {{"count", hand.size()}});
}

Checked<void> require_held(const Hand& hand, Tile tile) {
    if (std::ranges::count(hand.tiles, tile) > 0) return {};
    return refuse(ErrorCode::contradiction, Reason::tile_not_held, "tile", {{"tile", tile_name(tile)}});
}

Checked<Tile> random_draw(const Position& position, Random& random) {
    if (auto waiting = require_waiting(position.hand); !waiting) return std::unexpected(waiting.error());
    const std::vector<Tile> wall = wall_of(unseen_tiles(position));
    if (wall.empty()) return refuse(ErrorCode::contradiction, Reason::nothing_to_draw, "seen");
    return wall[random.below(static_cast<int>(wall.size()))];
}

bool passes_lapse(const Discards& before, const Discards& after) {
    if (!before.riichi) return !after.riichi && after.river.size() > before.river.size();
    return !after.riichi || *after.riichi > *before.riichi;
}

}  // namespace haisai::mahjong
