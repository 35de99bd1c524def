#include "mahjong/editing/winnings.hpp"

#include <algorithm>
#include <variant>

#include "mahjong/game/moves.hpp"
#include "mahjong/scoring/score.hpp"

namespace haisai::mahjong {
namespace {

std::optional<int> points_by_ron(const Position& position, int sticks) {
    if (!position.offer || position.hand.is_short()) return std::nullopt;
    Position won = position;
    won.hand.tiles.push_back(position.offer->tile);
    // The tile would be in sight twice.
    won.offer.reset();
    won.opponents.clear();
    const auto score = score_win(won, {.flags = win_flags(situation_of(position)),
                                       .honba = static_cast<double>(position.honba),
                                       .sticks = static_cast<double>(sticks)});
    const ScoredWin* win = score ? std::get_if<ScoredWin>(&*score) : nullptr;
    return win != nullptr && !win->furiten ? std::optional(win->points()) : std::nullopt;
}

}  // namespace

Winnings winnings_of(const Position& position) {
    const auto is_in_riichi = [](const Opponent& opponent) { return opponent.discards.riichi.has_value(); };
    const int sticks = position.sticks.value_or(std::ranges::count_if(position.opponents, is_in_riichi));
    return {sticks, points_by_ron(position, sticks)};
}

}  // namespace haisai::mahjong
