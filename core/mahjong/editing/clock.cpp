#include "mahjong/editing/clock.hpp"

#include <algorithm>

#include "mahjong/table/progress.hpp"
#include "mahjong/value/evaluate.hpp"

namespace haisai::mahjong {

Clock clock_of(const Position& position) {
    Position by_rivers = position;
    by_rivers.tiles_left.reset();
    const Turns turns = turns_of(position);
    const int river_turn = turns.total - turns.left;
    const int river_wall = tiles_left_of(by_rivers);
    const auto has_river = [](const Opponent& opponent) { return !opponent.discards.river.empty(); };
    const bool is_bare = position.discards.river.empty() && std::ranges::none_of(position.opponents, has_river);
    const int later = is_bare ? (river_wall - assumed_tiles_left(position)) / position.rules.players : 0;

    Clock clock{.turn = std::clamp(river_turn + later, river_turn, turns.total),
                .assumed = is_bare && !position.tiles_left};
    for (int turn = 0; turn <= turns.total; ++turn) {
        const int wall =
            std::clamp(river_wall - position.rules.players * (turn - river_turn), 0, live_wall_of(position.rules));
        clock.tiles_left.push_back(position.tiles_left.value_or(wall));
    }
    return clock;
}

TurnChoice choose_turn(const Position& position, TurnWish wish) {
    const Turns turns = turns_of(position);
    const Clock clock = clock_of(position);
    const int last = turns.total;
    const int first = std::max(last - turns.most, position.hand.has_drawn() || position.offer ? 1 : 0);
    const int own = std::clamp(clock.turn, first, last);
    const int usual = clock.assumed && wish.from_start ? std::max(last - turns.left, first) : own;
    const int now = std::clamp(wish.turn.value_or(usual), first, last);
    return {first,
            last,
            now,
            usual,
            clock.assumed && !wish.turn,
            now == own ? std::nullopt : std::optional(clock.tiles_left[now])};
}

}  // namespace haisai::mahjong
