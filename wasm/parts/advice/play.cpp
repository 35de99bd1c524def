#include "advice.hpp"
#include "events.hpp"
#include "mahjong/play/coach.hpp"
#include "mahjong/play/levels.hpp"
#include "mahjong/play/statistics.hpp"
#include "moves.hpp"

namespace haisai::wasm {

template <>
constexpr Layout layout<GameResult>{.required = "place points", .inlined = "counts"};

namespace {

Checked<Coaching> coach_on(const Position& position, const Move& move, const AdviceOptions& options) {
    return coach(position, move, options.goal);
}

int seat_for(Seed seed, const std::optional<Rules>& rules) { return draw_seat(seed.value, rules.value_or(Rules{})); }

RoundCounts count_rounds(const std::vector<Event>& events, Whole<0, max_seats - 1> player) {
    return round_counts(events, static_cast<int>(player.value));
}

Checked<std::optional<PlayerStatistics>> statistics_of(const std::vector<GameResult>& results,
                                                       const std::optional<Rules>& rules) {
    return player_statistics(results, rules.value_or(Rules{}));
}

}  // namespace

EMSCRIPTEN_BINDINGS(play) {
    /// null when there is nothing to decide. The same position always gives the same move.
    bind<computer_move>("computerMove", "position", "level");
    /// `judgeMove`, as far as a coach needs it.
    bind<coach_on>("coach", "position", "move", "options");
    /// The player, from 0, whose seat a seed gives to the person.
    bind<seat_for>("drawSeat", "seed", "rules");
    /// Counts the events as they stand; `replay` is what checks them.
    bind<count_rounds>("roundCounts", "events", "player");
    /// null without a game. `rules` say how many players the games had.
    bind<statistics_of>("playerStatistics", "results", "rules");
}

}  // namespace haisai::wasm
