#include "mahjong/table/progress.hpp"

#include <algorithm>
#include <numeric>

#include "mahjong/table/turn.hpp"

namespace haisai::mahjong {
namespace {

template <class Visit>
void for_each_player(const Position& position, const Visit& visit) {
    visit(position.seat, position.discards, position.hand.calls);
    for (const Opponent& opponent : position.opponents) visit(opponent.seat, opponent.discards, opponent.calls);
}

/// The discards so far, all players together, had every seat kept pace with the longest river.
int discards_at_even_pace(const Position& position) {
    const int players = position.rules.players;
    int discards = 0;
    for_each_player(position, [&](Wind seat, const Discards& own, const Calls&) {
        discards = std::max(discards, players * (static_cast<int>(own.river.size()) - 1) + index_of(seat) + 1);
    });
    if (!position.offer && !position.hand.has_drawn()) return discards;
    if (position.offer) discards = std::max(discards, 1);
    const Wind next = position.offer ? seat_after(position.offer->from, position.rules) : position.seat;
    return discards + (index_of(next) - discards % players + players) % players;
}

}  // namespace

int tiles_left_of(const Position& position) {
    if (position.tiles_left) return *position.tiles_left;
    const int live_wall = live_wall_of(position.rules);
    PlayerList<int> lengths(position.rules.players);
    int calls_made = 0;
    int without_a_draw = 0;
    int extra_draws = 0;
    for_each_player(position, [&](Wind seat, const Discards& discards, const Calls& calls) {
        lengths[index_of(seat)] = static_cast<int>(discards.river.size());
        extra_draws += discards.norths;
        for (const Call& call : calls) {
            ++calls_made;
            without_a_draw += call.is_kan() ? 0 : 1;
            extra_draws += call.is_open() ? 0 : 1;
        }
    });
    const auto [shortest, longest] = std::ranges::minmax(lengths);
    const bool are_whole = shortest > 0 && longest - shortest <= 1 + calls_made;
    const int discards = are_whole ? std::reduce(lengths.begin(), lengths.end()) : discards_at_even_pace(position);
    const int draws = discards + (position.hand.has_drawn() ? 1 : 0) - without_a_draw + extra_draws;
    return std::clamp(live_wall - draws, 0, live_wall);
}

int assumed_tiles_left(const Position& position) {
    constexpr int bare_hand_turn = 7;
    const auto has_river = [](const Opponent& opponent) { return !opponent.discards.river.empty(); };
    const bool is_bare =
        !position.tiles_left && position.discards.river.empty() && std::ranges::none_of(position.opponents, has_river);
    if (!is_bare || has_nine_terminals(position.hand)) return tiles_left_of(position);
    return tiles_left_of(position) - position.rules.players * (bare_hand_turn - 1);
}

int turns_in_round(Wind seat, const Rules& rules) {
    return (live_wall_of(rules) - index_of(seat) + rules.players - 1) / rules.players;
}

int turn_of(const Position& position) {
    int taken = static_cast<int>(position.discards.river.size());
    // The player's own river is often left out, or begun late. A seat before the player's is one discard ahead.
    for (const Opponent& other : position.opponents)
        taken = std::max(taken, static_cast<int>(other.discards.river.size()) - (other.seat < position.seat ? 1 : 0));
    return std::min(taken + (position.hand.has_drawn() ? 1 : 0), turns_in_round(position.seat, position.rules));
}

std::optional<Wind> unpaid_riichi(const Position& position) {
    const auto& offer = position.offer;
    const Opponent* source = offer && offer->type == OfferType::discard ? position.opponent_at(offer->from) : nullptr;
    if (source == nullptr || source->discards.riichi != std::ssize(source->discards.river) - 1) return {};
    return source->seat;
}

int sticks_of(const Position& position) {
    if (position.sticks) return *position.sticks;
    int sticks = 0;
    for_each_player(position, [&](Wind, const Discards& discards, const Calls&) { sticks += discards.riichi ? 1 : 0; });
    return sticks - (unpaid_riichi(position) ? 1 : 0);
}

BySeat<int> scores_of(const Position& position) {
    if (position.scores) return *position.scores;
    BySeat<int> scores{};
    std::fill_n(scores.begin(), position.rules.players, position.rules.starting_points);
    for_each_player(position, [&](Wind seat, const Discards& discards, const Calls&) {
        if (discards.riichi && seat != unpaid_riichi(position)) scores[index_of(seat)] -= points_per_stick;
    });
    return scores;
}

bool is_first_turn(const Position& position) {
    bool is_broken = false;
    for_each_player(position, [&](Wind seat, const Discards& discards, const Calls& calls) {
        // A north breaks the go-round only once it has passed.
        const bool offers_north =
            position.offer && position.offer->type == OfferType::north && position.offer->from == seat;
        is_broken = is_broken || !calls.empty() || !discards.called.empty() || discards.norths > (offers_north ? 1 : 0);
    });
    const int draws_at_most = index_of(position.seat) + (position.hand.has_drawn() ? 1 : 0);
    return !is_broken && position.discards.river.empty() &&
           live_wall_of(position.rules) - tiles_left_of(position) <= draws_at_most;
}

}  // namespace haisai::mahjong
