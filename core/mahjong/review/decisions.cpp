#include "mahjong/review/decisions.hpp"

#include <algorithm>
#include <span>

#include "mahjong/table/progress.hpp"

namespace haisai::mahjong {
namespace {

using Events = std::span<const Event>;

/// From the next event that somebody chose, or that ends the wait for a claim.
Events from_next_action(Events events) {
    while (!events.empty() && is_any<event::Dora, event::ReachAccepted>(events.front())) events = events.subspan(1);
    return events;
}

Move call_of(MoveType type, const SmallVector<Pai, 4>& consumed) {
    Move move{type, {}, {consumed.begin(), consumed.end()}};
    std::ranges::sort(move.tiles);
    return move;
}

std::optional<Move> played_in_turn(Events rest) {
    rest = from_next_action(rest);
    const bool declares = !rest.empty() && is_any<event::Reach>(rest.front());
    if (declares) rest = from_next_action(rest.subspan(1));
    if (rest.empty() || is_any<event::EndKyoku>(rest.front())) return {};
    const Event& next = rest.front();
    if (const auto* discard = std::get_if<event::Dahai>(&next))
        return Move{declares ? MoveType::riichi : MoveType::discard, discard->pai};
    if (const auto* kan = std::get_if<event::Ankan>(&next)) return call_of(MoveType::kan, kan->consumed);
    if (const auto* kan = std::get_if<event::Kakan>(&next)) return Move{MoveType::kan, {}, {kan->pai}};
    if (is_any<event::Nukidora>(next)) return Move{MoveType::north};
    return Move{is_any<event::Hora>(next) ? MoveType::win : MoveType::nine_terminals};
}

/// `rest` starts with a ron. Whoever could have shared it, or taken it away, and is no winner, let the tile pass.
std::optional<Move> played_at_ron(Events rest, int player, const Referee& referee) {
    const auto steps_to = [&](int other) {
        return steps_between(referee.round().current(), referee.books().seat_of(other), referee.rules());
    };
    bool is_nearest = true;
    for (; !rest.empty() && is_any<event::Hora>(rest.front()); rest = from_next_action(rest.subspan(1))) {
        const int winner = std::get_if<event::Hora>(&rest.front())->actor;
        if (winner == player) return Move{MoveType::win};
        is_nearest = is_nearest && steps_to(player) < steps_to(winner);
    }
    const bool could_win = std::ranges::count(referee.moves(player), MoveType::win, &Move::type) > 0;
    // A log that ends here may have lost a second winner.
    if (rest.empty() || !could_win || (!is_nearest && referee.rules().ron_winners == RonWinners::one)) return {};
    return Move{MoveType::pass};
}

/// Another's pon or kan hides a chi that the player may have wanted. It hides no ron, and a chi hides nothing.
template <CallType Made>
std::optional<Move> played_at_call(const event::Claiming<Made>& call, MoveType type, int player, const Moves& moves) {
    if (call.actor == player) return call_of(type, call.consumed);
    const bool could_chi = std::ranges::count(moves, MoveType::chi, &Move::type) > 0;
    const bool could_win = std::ranges::count(moves, MoveType::win, &Move::type) > 0;
    if (could_chi && !could_win) return {};
    return Move{MoveType::pass};
}

bool is_triple_ron(const Event& draw, Referee referee) {
    return referee.apply(draw) && referee.rounds().back().ending == Ending::triple_ron;
}

std::optional<Move> played_on_offer(Events rest, int player, const Referee& referee) {
    const bool has_passed = !rest.empty() && is_any<event::ReachAccepted>(rest.front());
    rest = from_next_action(rest);
    if (rest.empty() || is_any<event::EndKyoku>(rest.front())) return {};
    const Event& next = rest.front();
    const Moves& moves = referee.moves(player);
    if (const auto* chi = std::get_if<event::Chi>(&next)) return played_at_call(*chi, MoveType::chi, player, moves);
    if (const auto* pon = std::get_if<event::Pon>(&next)) return played_at_call(*pon, MoveType::pon, player, moves);
    if (const auto* kan = std::get_if<event::Daiminkan>(&next))
        return played_at_call(*kan, MoveType::kan, player, moves);
    if (is_any<event::Hora>(next)) return played_at_ron(rest, player, referee);
    const bool has_won = !has_passed && is_any<event::Ryukyoku>(next) && is_triple_ron(next, referee);
    return Move{has_won ? MoveType::win : MoveType::pass};
}

/// Whether the server answered for `player` what the event at `place` asked.
bool is_absent(const Game& game, int player, int place) {
    const auto* start = std::get_if<event::StartGame>(&game.events.front());
    return start != nullptr && start->absences && std::ranges::any_of(*start->absences, [&](const auto& absence) {
               return absence.player == player && absence.from <= place + 1 && place + 1 < absence.until;
           });
}

}  // namespace

Checked<std::vector<Decision>> decisions_in(const Game& game, int player) {
    if (auto known = whole_number(player, 0, game.rules.players - 1, "player"); !known)
        return std::unexpected(known.error());
    // The search below looks ahead, at events that must be known to be legal.
    if (auto whole = replay(game); !whole) return std::unexpected(whole.error());
    std::vector<Decision> decisions;
    Referee referee(game.rules);
    bool is_asked = false;
    for (int place = 0; place < std::ssize(game.events); ++place) {
        const Event& event = game.events[place];
        const Events rest = Events(game.events).subspan(place + 1);
        if (auto applied = referee.apply(event); !applied) return std::unexpected(applied.error());
        // Each of these asks one question. An indicator that follows is seen before the answer, if the rules turn it.
        if (!is_any<event::Dora>(event))
            is_asked =
                is_any<event::Tsumo, event::Dahai, event::Chi, event::Pon, event::Kakan, event::Ankan, event::Nukidora>(
                    event);
        if (!is_asked || (!rest.empty() && is_any<event::Dora>(rest.front())) || referee.moves(player).size() < 2)
            continue;
        const Round& round = referee.round();
        const bool is_offer = round.offer().has_value();
        const auto played = is_offer ? played_on_offer(rest, player, referee) : played_in_turn(rest);
        if (!played || is_absent(game, player, place)) continue;
        decisions.push_back({.event = place,
                             .round = static_cast<int>(referee.rounds().size()) - 1,
                             .turn = std::max(turn_of(*referee.position(player)), 1),
                             .played = *played});
    }
    return decisions;
}

}  // namespace haisai::mahjong
