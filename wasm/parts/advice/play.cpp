#include "events.hpp"
#include "mahjong/play/coach.hpp"
#include "mahjong/play/levels.hpp"
#include "mahjong/play/statistics.hpp"
#include "moves.hpp"

namespace haisai::wasm {

template <>
constexpr Layout layout<RoundCounts>{.required = "rounds wins deal_ins riichi calls"};
template <>
constexpr Layout layout<GameResult>{.required = "place points", .inlined = "counts"};

namespace {

int seat_for(Seed seed) { return draw_seat(seed.value); }

RoundCounts count_rounds(const std::vector<Event>& events, Whole<0, max_seats - 1> player) {
    return round_counts(events, static_cast<int>(player.value));
}

Checked<std::optional<PlayerStatistics>> statistics_of(const std::vector<GameResult>& results) {
    return player_statistics(results);
}

}  // namespace

EMSCRIPTEN_BINDINGS(play) {
    /// null when there is nothing to decide. The same position always gives the same move.
    bind<computer_move>("computerMove", "position", "level");
    /// Weighs a legal move against the adviser's first. Staying silent on the same waits is not weighed against riichi
    /// again.
    bind<coach>("coach", "position", "move");
    /// The player, 0 to 3, whose seat a seed gives to the person.
    bind<seat_for>("drawSeat", "seed");
    /// Counts the events as they stand; `replay` is what checks them.
    bind<count_rounds>("roundCounts", "events", "player");
    /// null without a game.
    bind<statistics_of>("playerStatistics", "results");
}

}  // namespace haisai::wasm
