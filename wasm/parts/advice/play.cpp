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

RoundCounts count_rounds(const std::vector<Event>& events, Whole<0, seat_count - 1> player) {
    return round_counts(events, static_cast<int>(player.value));
}

Checked<std::optional<PlayerStatistics>> statistics_of(const std::vector<GameResult>& results) {
    return player_statistics(results);
}

}  // namespace

HAISAI_BINDINGS(play, bind<computer_move>("computerMove", "position", "level"),
                bind<coach>("coach", "position", "move"), bind<seat_for>("drawSeat", "seed"),
                bind<count_rounds>("roundCounts", "events", "player"),
                bind<statistics_of>("playerStatistics", "results"))

}  // namespace haisai::wasm
