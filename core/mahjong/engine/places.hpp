#pragma once

// From the scores and the rounds left to the chance of each final place.

#include "mahjong/game/books.hpp"

namespace haisai::mahjong::engine {

using PlaceChances = std::array<float, max_seats>;

/// Each score is taken to drift and spread on its own until the end. All four numbers are in thousands of points.
struct PlaceWeights {
    /// The variance that is there however few rounds are left, that each round adds, and that each deal adds.
    float base_variance;
    float round_variance;
    float deal_variance;
    /// What each deal still to come is worth.
    float deal_drift;
};

/// What one player has, in thousands and with its share of the sticks, and what it still has to play.
struct Remainder {
    float score;
    float rounds;
    float deals;
};

[[nodiscard]] Remainder remainder_of(const Books& books, int player, const Rules& rules);

struct FinalOutlook {
    PlaceChances places;
    /// The mean final score.
    float score;
};

/// Between rounds; exact once the game is over.
[[nodiscard]] FinalOutlook final_outlook(const Books& books, int player, const Rules& rules,
                                         const PlaceWeights& weights);

}  // namespace haisai::mahjong::engine
