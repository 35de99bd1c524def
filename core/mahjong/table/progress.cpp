#include "mahjong/table/progress.hpp"

#include <algorithm>

namespace haisai::mahjong {
namespace {

template <class Visit>
void for_each_player(const Position& position, const Visit& visit) {
    visit(position.seat, position.discards, position.hand.calls);
    for (const Opponent& opponent : position.opponents) visit(opponent.seat, opponent.discards, opponent.calls);
}

/// The discards so far, all players together, had every seat kept pace with the longest river.
int discards_at_even_pace(const Position& position) {
    int discards = 0;
    for_each_player(position, [&](Wind seat, const Discards& own, const Calls&) {
        discards = std::max(discards, seat_count * (static_cast<int>(own.river.size()) - 1) + index_of(seat) + 1);
    });
    if (!position.offer && !position.hand.has_drawn()) return discards;
    if (position.offer) discards = std::max(discards, 1);
    const Wind next = position.offer ? seat_after(position.offer->from) : position.seat;
    return discards + (index_of(next) - discards % seat_count + seat_count) % seat_count;
}

}  // namespace

int tiles_left_of(const Position& position) {
    if (position.tiles_left) return *position.tiles_left;
    BySeat<int> lengths{};
    int calls_made = 0;
    int without_a_draw = 0;
    int closed_kans = 0;
    for_each_player(position, [&](Wind seat, const Discards& discards, const Calls& calls) {
        lengths[index_of(seat)] = static_cast<int>(discards.river.size());
        for (const Call& call : calls) {
            ++calls_made;
            without_a_draw += call.is_kan() ? 0 : 1;
            closed_kans += call.is_open() ? 0 : 1;
        }
    });
    const auto [shortest, longest] = std::ranges::minmax(lengths);
    const bool are_whole = shortest > 0 && longest - shortest <= 1 + calls_made;
    const int discards =
        are_whole ? lengths[0] + lengths[1] + lengths[2] + lengths[3] : discards_at_even_pace(position);
    const int draws = discards + (position.hand.has_drawn() ? 1 : 0) - without_a_draw + closed_kans;
    return std::clamp(live_wall - draws, 0, live_wall);
}

int sticks_of(const Position& position) {
    if (position.sticks) return *position.sticks;
    int sticks = 0;
    for_each_player(position, [&](Wind, const Discards& discards, const Calls&) { sticks += discards.riichi ? 1 : 0; });
    return sticks;
}

BySeat<int> scores_of(const Position& position) {
    if (position.scores) return *position.scores;
    BySeat<int> scores;
    scores.fill(position.rules.starting_points);
    for_each_player(position, [&](Wind seat, const Discards& discards, const Calls&) {
        if (discards.riichi) scores[index_of(seat)] -= points_per_stick;
    });
    return scores;
}

bool is_first_turn(const Position& position) {
    bool is_broken = false;
    for_each_player(position, [&](Wind, const Discards& discards, const Calls& calls) {
        is_broken = is_broken || !calls.empty() || !discards.called.empty();
    });
    const int draws_at_most = index_of(position.seat) + (position.hand.has_drawn() ? 1 : 0);
    return !is_broken && position.discards.river.empty() && live_wall - tiles_left_of(position) <= draws_at_most;
}

}  // namespace haisai::mahjong
