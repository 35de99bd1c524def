#include "mahjong/scoring/wait_values.hpp"

#include "mahjong/scoring/dora.hpp"
#include "mahjong/table/furiten.hpp"
#include "mahjong/table/turn.hpp"
#include "mahjong/tiles/notation.hpp"

// What is marked cold runs once a click, and is compiled for size.

namespace haisai::mahjong {
namespace {

[[gnu::cold]] WaitValue value_of_wait(const Position& position, Tile tile, int left) {
    Hand hand = position.hand;
    hand.tiles.push_back(tile);
    const Counts concealed = hand.counts();
    const int dora = count_dora(hand, position.indicators, {}, position.rules, position.discards.norths).total();
    const auto value = [&](WinFlags flags) {
        const WinningHand won{concealed, tile.kind(), hand.calls, position.round, position.seat, flags, position.rules};
        return with_dora(*best_score(won), dora, won);
    };
    const auto both_ways = [&](bool riichi) {
        return WayValues{value({.riichi = riichi}), value({.tsumo = true, .riichi = riichi})};
    };
    WaitValue wait{tile, left};
    if (!position.discards.riichi) wait.without_riichi = both_ways(false);
    if (hand.is_closed()) wait.with_riichi = both_ways(true);
    return wait;
}

}  // namespace

Checked<WaitValues> wait_values(const Position& position) {
    const Hand& hand = position.hand;
    if (auto whole = require_full(hand); !whole) return std::unexpected(whole.error());
    if (auto waiting = require_waiting(hand); !waiting) return std::unexpected(waiting.error());
    const TileSet waits = waits_of(hand, position.rules);
    const Unseen unseen = unseen_tiles(position);
    WaitValues values{.furiten = furiten_of(waits, position.discards).any()};
    for (const Kind kind : waits) {
        const int red = unseen.has_red(kind) ? 1 : 0;
        const int plain = unseen.counts[kind] - red;
        if (red > 0) values.waits.push_back(value_of_wait(position, Tile(kind, true), red));
        if (plain > 0 || red == 0) values.waits.push_back(value_of_wait(position, Tile(kind), plain));
    }
    return values;
}

}  // namespace haisai::mahjong
