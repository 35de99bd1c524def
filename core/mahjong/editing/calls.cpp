#include "mahjong/editing/calls.hpp"

#include <algorithm>
#include <utility>

#include "mahjong/editing/called_tiles.hpp"
#include "mahjong/editing/players.hpp"
#include "mahjong/editing/recheck.hpp"
#include "mahjong/editing/rivers.hpp"

namespace haisai::mahjong {
namespace {

/// Marks a discard that `call`, newly laid, can have claimed, unless one is marked already. A chi may have taken any
/// of its three tiles, so it claims one only when the table would show five of that kind otherwise.
void mark_claimed_discard(Position& position, const Call& call) {
    TileSet kinds = call.is_open() ? kinds_in(call.tiles) : TileSet{};
    if (call.type == CallType::run)
        kinds = kinds & kinds_with(count_tiles(tiles_in_sight(position)), copies_per_kind + 1);
    const int waiting = unmatched_in(position).calls;
    for (const Opponent& source : everyone_in(position)) {
        Discards& discards = *player_at(position, source.seat).discards;
        for (int place = static_cast<int>(discards.river.size()) - 1; place >= 0; --place) {
            const bool is_free = !std::ranges::binary_search(discards.called, place);
            if (!is_free || !kinds.contains(discards.river[place].kind())) continue;
            toggle(discards.called, place);
            if (unmatched_in(position).calls < waiting) return;
            toggle(discards.called, place);
        }
    }
}

Checked<Position> laid(Position position, Wind seat, const Call& call) {
    Calls& calls = *player_at(position, seat).calls;
    if (calls.size() == max_calls)
        return refuse(ErrorCode::tile_count, Reason::too_many_calls, "calls", {{"max", max_calls}});
    calls.push_back(call);
    mark_claimed_discard(position, call);
    return rechecked(position);
}

/// Takes `wanted` out of the hand if it is there. A red five stands in for a plain one that the hand lacks.
void take_from(Hand& hand, Tile& wanted, bool may_be_red) {
    if (may_be_red && std::ranges::count(hand.tiles, wanted) == 0 && hand.counts()[wanted.kind()] > 0)
        wanted = Tile(wanted.kind(), true);
    if (std::ranges::count(hand.tiles, wanted) > 0) hand = hand.without(wanted);
}

Checked<Position> laid_from_hand(Position position, Call call) {
    for (Tile& tile : call.tiles) take_from(position.hand, tile, std::ranges::none_of(call.tiles, &Tile::is_red));
    std::ranges::sort(call.tiles);
    return laid(position, position.seat, call);
}

Checked<Position> with_fourth_tile(Position position, Wind seat, int place) {
    const PlayerTiles player = player_at(position, seat);
    Call& call = (*player.calls)[place];
    const Kind kind = call.lowest();
    Tile fourth(kind, unseen_tiles(position).has_red(kind));
    if (seat == position.seat) take_from(position.hand, fourth, true);
    call.type = CallType::open_kan;
    call.tiles.push_back(fourth);
    for (Claim& claim : player.discards->claims) {
        if (claim.call == place) claim.added = fourth;
    }
    return rechecked(position);
}

/// The unseen tiles, and those in sight that a call of `seat` might take: `with_call` has the last word on them.
Unseen tiles_within_reach(const Position& position, Wind seat) {
    Unseen reach = unseen_tiles(position);
    const auto add = [&](Tile tile) {
        ++reach.counts[tile.kind()];
        if (tile.is_red()) reach.red[suit_of(tile.kind())] = true;
    };
    if (seat == position.seat) std::ranges::for_each(position.hand.tiles, add);
    for (const Opponent& player : everyone_in(position)) {
        if (player.seat != seat) std::ranges::for_each(player.discards.river, add);
        for (const Call& call : player.calls) {
            if (player.seat == seat && call.type == CallType::triplet) std::ranges::for_each(call.tiles, add);
        }
    }
    return reach;
}

}  // namespace

Checked<Position> with_call(const Position& position, Wind seat, const Call& call) {
    Position changed = position;
    const Calls& calls = *player_at(changed, seat).calls;
    for (int place = 0; call.type == CallType::open_kan && place < std::ssize(calls); ++place) {
        if (calls[place].type == CallType::triplet && calls[place].lowest() == call.lowest())
            return with_fourth_tile(changed, seat, place);
    }
    auto beside = laid(changed, seat, call);
    return beside || seat != position.seat ? beside : laid_from_hand(changed, call);
}

Checked<Position> with_calls(Position position, Wind seat, const Calls& calls) {
    const PlayerTiles player = player_at(position, seat);
    const Calls before = std::exchange(*player.calls, {});
    const auto claims = std::exchange(player.discards->claims, {});
    std::array<bool, max_calls> is_kept{};
    Calls added;
    for (const Call& call : calls) {
        int old = 0;
        while (old < std::ssize(before) &&
               (is_kept[old] || before[old].type != call.type || before[old].tiles != call.tiles))
            ++old;
        const int place = static_cast<int>(player.calls->size());
        player.calls->push_back(call);
        if (old == std::ssize(before)) {
            added.push_back(call);
            continue;
        }
        is_kept[old] = true;
        for (Claim claim : claims) {
            if (std::exchange(claim.call, place) == old) player.discards->claims.push_back(claim);
        }
    }
    for (const Call& call : added) mark_claimed_discard(position, call);
    return rechecked(position);
}

std::vector<CallStep> call_steps(CallType type, std::span<const Tile> begun, const Position& position, Wind seat) {
    std::vector<CallStep> steps = call_steps(type, begun, tiles_within_reach(position, seat));
    std::erase_if(steps, [&](const CallStep& step) {
        return step.whole ? !with_call(position, seat, {type, step.tiles})
                          : call_steps(type, step.tiles, position, seat).empty();
    });
    return steps;
}

}  // namespace haisai::mahjong
