#include "arena/tally.hpp"

#include <cstdio>

namespace haisai::arena {

using namespace mahjong;

void Tally::add(const Referee& referee, int player) {
    const RoundRecord& round = referee.rounds().back();
    const Player& own = referee.round().player(round.books.seat_of(player));
    ++rounds;
    riichi += own.discards.riichi ? 1 : 0;
    calls += own.hand.is_closed() ? 0 : 1;
    draws += round.wins.empty() ? 1 : 0;
    deal_ins += round.ending == Ending::ron && round.wins[0].from == player ? 1 : 0;
    for (const WinRecord& win : round.wins) {
        wins += win.player == player ? 1 : 0;
        points_won += win.player == player ? win.deltas[player] : 0;
    }
}

void Tally::add(const Tally& other) {
    for (const auto count : {&Tally::rounds, &Tally::wins, &Tally::deal_ins, &Tally::riichi, &Tally::calls,
                             &Tally::draws, &Tally::points_won})
        this->*count += other.*count;
}

std::string Tally::text() const {
    std::array<char, 160> line{};
    std::snprintf(line.data(), line.size(),
                  "win %.1f%% for %.0f, deal-in %.1f%%, riichi %.1f%%, call %.1f%%, draw %.1f%%", 100 * wins / rounds,
                  points_won / wins, 100 * deal_ins / rounds, 100 * riichi / rounds, 100 * calls / rounds,
                  100 * draws / rounds);
    return line.data();
}

}  // namespace haisai::arena
