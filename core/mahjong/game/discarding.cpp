#include "mahjong/game/discarding.hpp"

#include <cassert>

#include "mahjong/shape/shanten.hpp"
#include "mahjong/table/turn.hpp"
#include "mahjong/tiles/writing.hpp"

namespace haisai::mahjong {

TileSet banned_after(const Call& call, Kind taken) {
    TileSet banned{taken};
    if (call.type != CallType::run) return banned;
    // The two tiles from the hand would have made a run with the tile at their other end too.
    const Kind low = call.lowest();
    if (taken == low && rank_of(low) < 7) banned.insert(low + 3);
    if (taken == low + 2 && rank_of(low) > 1) banned.insert(low - 1);
    return banned;
}

TileSet discards_to_tenpai(const Hand& hand, const Rules& rules) {
    assert(hand.has_drawn());
    ShantenCounter counter(hand, rules);
    TileSet kinds;
    if (counter.shanten() > 0) return kinds;
    for (const Kind kind : counter.held()) {
        counter.remove(kind);
        if (counter.shanten() == 0) kinds.insert(kind);
        counter.add(kind);
    }
    return kinds;
}

HeldTiles discardable(const Hand& hand, const Discards& discards, const Turn& turn, const Rules& rules) {
    if (discards.riichi) return hand.has_drawn() ? HeldTiles{hand.tiles.back()} : HeldTiles{};
    if (!turn.declaring && !turn.just_called) return hand.tiles;
    const TileSet free = turn.declaring ? discards_to_tenpai(hand, rules)
                                        : all_kinds - banned_after(hand.calls.back(), turn.just_called->kind());
    HeldTiles tiles;
    for (const Tile tile : hand.tiles) {
        if (free.contains(tile.kind())) tiles.push_back(tile);
    }
    return tiles;
}

Checked<Position> after_discard(Position position, Tile tile) {
    const Hand& hand = position.hand;
    if (!hand.has_drawn()) return refuse(ErrorCode::tile_count, Reason::needs_a_draw, "hand", {{"count", hand.size()}});
    if (auto held = require_held(hand, tile); !held) return std::unexpected(held.error());
    if (std::ranges::count(discardable(position), tile) == 0) {
        const Reason reason = why_not_discardable(position.discards, position.turn);
        return refuse(ErrorCode::illegal_move, reason, "tile", {{"tile", tile_name(tile)}});
    }
    Discards& discards = position.discards;
    if (!discards.riichi) discards.passed.clear();
    if (position.turn.declaring) discards.riichi = static_cast<int>(discards.river.size());
    discards.ippatsu = position.turn.declaring;
    discards.river.push_back(tile);
    position.hand = hand.without(tile);
    position.turn = {};
    return position;
}

}  // namespace haisai::mahjong
