#include "mahjong/engine/places.hpp"

#include <algorithm>
#include <cmath>

#include "common/network.hpp"

namespace haisai::mahjong::engine {
namespace {

struct Spread {
    float mean;
    float deviation;
};

/// Gauss-Hermite's five points for a standard normal, and their weights.
constexpr std::array<std::pair<float, float>, 5> normal_points{{{-2.85697F, 0.0112574F},
                                                                {-1.35563F, 0.2220759F},
                                                                {0, 0.5333334F},
                                                                {1.35563F, 0.2220759F},
                                                                {2.85697F, 0.0112574F}}};
/// A logistic curve of this slope has variance 1.
constexpr float logistic_slope = 1.8138F;

Spread spread_of(const Books& books, int player, const Rules& rules, const PlaceWeights& weights) {
    const auto [score, rounds, deals] = remainder_of(books, player, rules);
    return {score + weights.deal_drift * (deals - rounds / static_cast<float>(rules.players)),
            std::sqrt(weights.base_variance + weights.round_variance * rounds + weights.deal_variance * deals)};
}

FinalOutlook settled_outlook(const Books& books, int player, const Rules& rules) {
    const PlayerList<Standing> standings = standings_of(books, rules);
    const int place = standings[player].place;
    const auto sharing = static_cast<int>(std::ranges::count(standings, place, &Standing::place));
    FinalOutlook outlook{.score = static_cast<float>(final_scores(books, rules)[player])};
    std::fill_n(outlook.places.begin() + place - 1, sharing, 1.0F / sharing);
    return outlook;
}

}  // namespace

Remainder remainder_of(const Books& books, int player, const Rules& rules) {
    const int rounds = std::max(last_round_of(rules) - books.round_index + 1, 1);
    const int deals = (rounds - index_of(books.seat_of(player)) + rules.players - 1) / rules.players;
    const int share_of_sticks = books.sticks * points_per_stick / rules.players;
    return {static_cast<float>(books.scores[player] + share_of_sticks) / 1000, static_cast<float>(rounds),
            static_cast<float>(deals)};
}

FinalOutlook final_outlook(const Books& books, int player, const Rules& rules, const PlaceWeights& weights) {
    if (books.is_over) return settled_outlook(books, player, rules);
    ByPlayer<Spread> spreads{};
    for (int each = 0; each < rules.players; ++each)
        spreads[each] = spread_of(books, (player + each) % rules.players, rules, weights);
    FinalOutlook outlook{.score = 1000 * spreads[0].mean};
    for (const auto& [deviations, share] : normal_points) {
        const float own = spreads[0].mean + deviations * spreads[0].deviation;
        // By how many of the others so far finish above.
        PlaceChances above{share};
        for (int other = 1; other < rules.players; ++other) {
            const float beats = logistic(logistic_slope * (spreads[other].mean - own) / spreads[other].deviation);
            for (int count = other; count >= 0; --count)
                above[count] = above[count] * (1 - beats) + (count > 0 ? above[count - 1] * beats : 0);
        }
        for (int place = 0; place < rules.players; ++place) outlook.places[place] += above[place];
    }
    return outlook;
}

}  // namespace haisai::mahjong::engine
