#include "mahjong/play/sight.hpp"

#include <algorithm>

#include "mahjong/game/referee.hpp"

namespace haisai::mahjong {
namespace {

/// `mover` drew or discarded the round's last tile.
bool shows_hand(int player, int mover, const RoundRecord& record) {
    if (record.ending == Ending::nine_terminals) return player == mover;
    if (record.ending == Ending::triple_ron) return player != mover;
    return record.ending == Ending::four_riichi || record.tenpai[player] ||
           std::ranges::count(record.wins, player, &WinRecord::player) > 0;
}

}  // namespace

Checked<Sight> sight_of(const Game& game, int player) {
    const auto whole = replay(game);
    if (!whole) return std::unexpected(whole.error());
    if (auto seen = whole->position(player); !seen) return std::unexpected(seen.error());
    const RoundRecord& record = whole->rounds().back();

    Referee referee(game.rules);
    std::optional<Wind> latest;
    for (int place = 0; place < std::ssize(game.events); ++place) {
        const Event& event = game.events[place];
        if (place > record.first_event && is_any<event::Hora, event::Ryukyoku>(event)) break;
        if (auto applied = referee.apply(event); !applied) return std::unexpected(applied.error());
        const Round& round = referee.round();
        if (round.offer()) latest = round.offer()->from;
        if (place <= record.first_event || round.awaits_replacement() || round.turn().just_called) latest.reset();
    }

    const Round& round = referee.round();
    Sight sight{.dealer = record.books.dealer, .position = *referee.position(player), .latest = latest};
    if (round.phase() == Round::Phase::to_discard) sight.turn = round.current();
    for (int other = 0; other < game.rules.players; ++other) {
        if (!shows_hand(other, record.books.player_at(round.current()), record)) continue;
        if (auto position = referee.position(other)) sight.revealed.push_back(std::move(*position));
    }
    return sight;
}

}  // namespace haisai::mahjong
