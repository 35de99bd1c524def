#include "mahjong/game/books.hpp"

#include <algorithm>

#include "mahjong/table/progress.hpp"

namespace haisai::mahjong {
namespace {

/// The places that a player holds or shares, from 0: `first` to `first + count - 1`.
struct Places {
    int first = 0;
    int count = 0;
};

Places places_of(int player, const Books& books, const Rules& rules) {
    Places places;
    for (int other = 0; other < rules.players; ++other) {
        if (other == player || (rules.split_ties && books.scores[other] == books.scores[player])) {
            ++places.count;
        } else if (books.leads(other, player)) {
            ++places.first;
        }
    }
    return places;
}

bool ends_game(const Books& settled, Ending ending, bool repeats, const Rules& rules) {
    const auto [lowest, highest] = std::ranges::minmax(settled.scores);
    if (rules.bust && lowest < 0) return true;
    const int last = last_round_of(rules);
    if (settled.round_index < last) return false;
    const bool is_reached = highest >= points_to_finish(rules);
    if (!repeats) return !rules.extension || is_reached || settled.round_index >= last + rules.players;
    return rules.dealer_stops && !is_abort(ending) && is_reached &&
           places_of(settled.dealer, settled, rules).first == 0;
}

}  // namespace

Books books_of(const Position& position) {
    return {.round_index = position.rules.players * index_of(position.round) + position.round_number - 1,
            .honba = position.honba,
            .sticks = sticks_of(position),
            .scores = in_play(scores_of(position), position.rules)};
}

Books after_round(Books settled, Ending ending, bool dealer_holds, const Rules& rules) {
    const bool repeats = dealer_holds || is_abort(ending);
    settled.is_over = ends_game(settled, ending, repeats, rules);
    settled.honba = repeats || !is_win(ending) ? settled.honba + 1 : 0;
    if (!repeats) {
        ++settled.round_index;
        settled.dealer = (settled.dealer + 1) % rules.players;
    }
    return settled;
}

PlayerList<double> place_bonuses(const Rules& rules) {
    const double oka = rules.players * (rules.return_points - rules.starting_points) / 1000.0;
    const double first = rules.first_uma;
    const double second = rules.second_uma;
    if (rules.is_for_three()) return {first + oka, 0, -first};
    return {first + oka, second, -second, -first};
}

PlayerList<int> final_scores(const Books& books, const Rules& rules) {
    PlayerList<int> scores = books.scores;
    if (!rules.leftover_sticks) return scores;
    const int points = books.sticks * points_per_stick;
    for (int player = 0; player < rules.players; ++player) {
        const Places places = places_of(player, books, rules);
        if (places.first > 0) continue;
        // Level players share them in hundreds, and what doesn't divide goes to the earliest seat.
        const int share = points / 100 / places.count * 100;
        bool is_earliest = true;
        for (int other = 0; other < rules.players; ++other) is_earliest = is_earliest && !books.leads(other, player);
        scores[player] += is_earliest ? points - share * (places.count - 1) : share;
    }
    return scores;
}

PlayerList<Standing> standings_of(const Books& books, const Rules& rules) {
    const PlayerList<int> scores = final_scores(books, rules);
    const auto bonuses = place_bonuses(rules);
    PlayerList<Standing> standings(rules.players);
    for (int player = 0; player < rules.players; ++player) {
        const Places places = places_of(player, books, rules);
        double bonus = 0;
        for (int place = places.first; place < places.first + places.count; ++place) bonus += 1000 * bonuses[place];
        // One division, so that 52.4 is the double nearest to it.
        standings[player] = {places.first + 1, (scores[player] - rules.return_points + bonus / places.count) / 1000};
    }
    return standings;
}

}  // namespace haisai::mahjong
