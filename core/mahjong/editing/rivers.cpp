#include "mahjong/editing/rivers.hpp"

#include <algorithm>
#include <cassert>

#include "mahjong/editing/called_tiles.hpp"
#include "mahjong/editing/players.hpp"

namespace haisai::mahjong {
namespace {

/// For each tile of a river, its place after a change; none if it is gone.
using Shifts = std::vector<std::optional<int>>;

/// By the fewest insertions, removals and replacements that turn one river into the other.
Shifts moves_between(const std::vector<Tile>& before, const std::vector<Tile>& after) {
    const int olds = static_cast<int>(before.size());
    const int news = static_cast<int>(after.size());
    // The changes needed from each pair of places on.
    std::vector<std::vector<int>> changes(olds + 1, std::vector<int>(news + 1));
    const auto if_paired = [&](int old, int now) {
        return changes[old + 1][now + 1] + (before[old] == after[now] ? 0 : 1);
    };
    for (int old = olds; old >= 0; --old) {
        for (int now = news; now >= 0; --now) {
            changes[old][now] =
                old == olds || now == news
                    ? olds - old + news - now
                    : std::min({if_paired(old, now), changes[old + 1][now] + 1, changes[old][now + 1] + 1});
        }
    }
    Shifts moves(olds);
    for (int old = 0, now = 0; old < olds && now < news;) {
        if (changes[old][now] == if_paired(old, now)) {
            moves[old++] = now++;
        } else if (changes[old][now] == changes[old + 1][now] + 1) {
            ++old;
        } else {
            ++now;
        }
    }
    return moves;
}

void move_marks(Discards& discards, const Shifts& moves) {
    for (std::vector<int>* places : {&discards.called, &discards.tsumogiri}) {
        std::erase_if(*places, [&](int place) { return !moves[place]; });
        for (int& place : *places) place = moves[place].value_or(0);
    }
    if (!discards.riichi) return;
    discards.riichi = moves[*discards.riichi];
    if (!discards.riichi) discards.passed.clear();
}

bool has_set_of(const Position& position, Kind kind) {
    return std::ranges::any_of(everyone_in(position), [&](const Opponent& player) {
        return std::ranges::any_of(player.calls,
                                   [&](const Call& call) { return kinds_in(call.tiles) == TileSet{kind}; });
    });
}

/// A chi may have taken any of its three tiles, so it gets the discard only when no other copy is left to be it.
void mark_if_awaited(Position& position, Discards& discards, int place) {
    const Kind kind = discards.river[place].kind();
    if (!has_set_of(position, kind) && count_tiles(tiles_in_sight(position))[kind] <= copies_per_kind) return;
    const int waiting = unmatched_in(position).calls;
    toggle(discards.called, place);
    if (unmatched_in(position).calls == waiting) toggle(discards.called, place);
}

}  // namespace

void toggle(std::vector<int>& places, int place) {
    if (std::erase(places, place) == 0) places.insert(std::ranges::upper_bound(places, place), place);
}

Position with_river(Position position, Wind seat, const std::vector<Tile>& river) {
    Discards& discards = *player_at(position, seat).discards;
    const Shifts moves = moves_between(discards.river, river);
    std::vector<bool> is_new(river.size(), true);
    for (std::size_t old = 0; old < moves.size(); ++old) {
        if (const auto now = moves[old]) is_new[*now] = discards.river[old] != river[*now];
    }
    const bool has_had_a_turn = river.size() > discards.river.size() && is_new.back();
    if (has_had_a_turn && !discards.riichi && seat != position.seat) discards.passed.clear();
    move_marks(discards, moves);
    discards.river = river;
    for (int place = 0; place < std::ssize(river); ++place) {
        if (is_new[place] && !std::ranges::binary_search(discards.called, place))
            mark_if_awaited(position, discards, place);
    }
    return position;
}

Discards without_discard(Discards discards, int place) {
    assert(place >= 0 && place < std::ssize(discards.river));
    Shifts moves(discards.river.size());
    for (int old = 0; old < std::ssize(moves); ++old) {
        if (old != place) moves[old] = old < place ? old : old - 1;
    }
    move_marks(discards, moves);
    discards.river.erase(discards.river.begin() + place);
    return discards;
}

}  // namespace haisai::mahjong
