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

Checked<void> require_waiting(const Hand& hand) {
    if (!hand.has_drawn()) return {};
    return refuse(ErrorCode::tile_count, Reason::needs_a_discard, "hand", {{"count", hand.size()}});
}

Checked<Tile> random_draw(const Position& position, Random& random) {
    if (auto waiting = require_waiting(position.hand); !waiting) return std::unexpected(waiting.error());
    const std::vector<Tile> wall = wall_of(unseen_tiles(position));
    if (wall.empty()) return refuse(ErrorCode::contradiction, Reason::nothing_to_draw, "seen");
    return wall[random.below(static_cast<int>(wall.size()))];
}

std::span<const Tile> discardable(const Position& position) {
    const std::span<const Tile> tiles = position.hand.tiles;
    return position.discards.riichi ? tiles.last(position.hand.has_drawn() ? 1 : 0) : tiles;
}

bool passes_lapse(const Discards& before, const Discards& after) {
    if (!before.riichi) return !after.riichi && after.river.size() > before.river.size();
    return !after.riichi || *after.riichi > *before.riichi;
}

Checked<Position> after_discard(Position position, Tile tile) {
    const Hand& hand = position.hand;
    if (!hand.has_drawn()) return refuse(ErrorCode::tile_count, Reason::needs_a_draw, "hand", {{"count", hand.size()}});
    if (std::ranges::count(hand.tiles, tile) == 0) {
        return refuse(ErrorCode::contradiction, Reason::tile_not_held, "tile", {{"tile", tile_name(tile)}});
    }
    position.hand = hand.without(tile);
    position.discards.river.push_back(tile);
    if (!position.discards.riichi) position.discards.passed.clear();
    return position;
}

}  // namespace haisai::mahjong
