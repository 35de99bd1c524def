#include "mahjong/editing/settle.hpp"

#include <utility>

#include "mahjong/editing/called_tiles.hpp"
#include "mahjong/editing/players.hpp"
#include "mahjong/editing/rivers.hpp"
#include "mahjong/shape/shanten.hpp"

namespace haisai::mahjong {
namespace {

/// A winning tile may have come by ron, so a complete hand doesn't say whose turn it is.
Position before_the_win(Position position) {
    Hand& hand = position.hand;
    if (hand.has_drawn() && shanten(hand, position.rules) < 0) hand.tiles.pop_back();
    return position;
}

/// The call that took a tile may have been entered as loose seen tiles.
bool holds_set_with(const Counts& seen, Kind kind) {
    for (Kind low = std::max(0, kind - 2); low <= kind; ++low) {
        if (starts_run(low) && seen[low] > 0 && seen[low + 1] > 0 && seen[low + 2] > 0) return true;
    }
    return seen[kind] >= 3;
}

void keep_called_tiles_visible(Position& position) {
    const Counts seen = count_tiles(position.seen);
    for (const Tile tile : unmatched_in(position).called_tiles) {
        if (!holds_set_with(seen, tile.kind()) && unseen_tiles(position).counts[tile.kind()] > 0)
            position.seen.push_back(tile);
    }
}

/// The others may yet win on the tile on offer, so only an earlier copy of it has passed them.
void leave_offer_open(BySeat<TileSet>& passes, Position position) {
    if (!position.lists_offer() || position.offer->type != OfferType::discard) return;
    const Offer offer = *std::exchange(position.offer, std::nullopt);
    Discards& source = *player_at(position, offer.from).discards;
    source = without_discard(source, static_cast<int>(source.river.size()) - 1);
    const BySeat<TileSet> earlier = passes_by_seat(position).value_or(BySeat<TileSet>{});
    for (const Opponent& opponent : position.opponents) {
        const int seat = index_of(opponent.seat);
        passes[seat] = passes[seat] - (TileSet{offer.tile.kind()} - earlier[seat]);
    }
}

}  // namespace

Settled settle(const Position& entered, const BySeat<TileSet>& unpassed) {
    Settled settled{entered};
    keep_called_tiles_visible(settled.position);
    auto passes = passes_by_seat(before_the_win(entered));
    if (!passes) {
        settled.misfit = passes.error();
        return settled;
    }
    leave_offer_open(*passes, entered);
    settled.worked_out = *passes;
    for (const Wind seat : seats_of(entered.rules)) {
        const TileSet kept = (*passes)[index_of(seat)] - unpassed[index_of(seat)];
        if (kept.empty()) continue;
        std::vector<Tile>& passed = player_at(settled.position, seat).discards->passed;
        auto next = passed.begin();
        for (const Kind kind : kept - kinds_in(passed)) next = passed.insert(next, Tile(kind)) + 1;
    }
    return settled;
}

}  // namespace haisai::mahjong
