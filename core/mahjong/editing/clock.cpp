#include "mahjong/editing/clock.hpp"

#include <algorithm>

#include "mahjong/advice/adviser.hpp"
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

}  // namespace haisai::mahjong
