#include "mahjong/table/position.hpp"

#include <algorithm>
#include <cassert>

namespace haisai::mahjong {

const Opponent* Position::opponent_at(Wind other) const {
    const auto found = std::ranges::find(opponents, other, &Opponent::seat);
    return found == opponents.end() ? nullptr : &*found;
}

bool Position::lists_offer() const {
    const Opponent* source = offer ? opponent_at(offer->from) : nullptr;
    if (source == nullptr) return false;
    if (offer->type == OfferType::discard) return !source->discards.river.empty();
    if (offer->type == OfferType::north) return source->discards.norths > 0;
    return std::ranges::any_of(source->calls,
                               [&](const Call& call) { return call.is_kan() && call.lowest() == offer->tile.kind(); });
}

Unseen unseen_tiles(const Position& position) {
    Unseen unseen;
    for (const Kind kind : all_kinds) unseen.counts[kind] = copies_in_wall(kind, position.rules);
    for (int suit = 0; suit < honour_suit; ++suit)
        unseen.red[suit] = position.rules.red_fives && unseen.counts[kind_of(suit, 5)] > 0;
    const auto see = [&](Tile tile) {
        const Kind kind = tile.kind();
        assert(unseen.counts[kind] > 0);
        --unseen.counts[kind];
        if (is_five(kind) && (tile.is_red() || unseen.counts[kind] == 0)) unseen.red[suit_of(kind)] = false;
    };
    const auto see_player = [&](const Discards& discards, const Calls& calls) {
        for (const Call& call : calls) std::ranges::for_each(call.tiles, see);
        for (int i = 0; i < discards.norths; ++i) see(Tile(north_kind));
        for (int i = 0; i < std::ssize(discards.river); ++i) {
            if (!std::ranges::binary_search(discards.called, i)) see(discards.river[i]);
        }
    };
    std::ranges::for_each(position.hand.tiles, see);
    std::ranges::for_each(position.indicators, see);
    std::ranges::for_each(position.seen, see);
    see_player(position.discards, position.hand.calls);
    for (const Opponent& opponent : position.opponents) see_player(opponent.discards, opponent.calls);
    if (position.offer && !position.lists_offer()) see(position.offer->tile);
    return unseen;
}

}  // namespace haisai::mahjong
