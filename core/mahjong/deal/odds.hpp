#pragma once

#include <cstdint>

#include "common/input_error.hpp"

namespace haisai::mahjong {

/// In lowest terms.
struct Fraction {
    std::uint64_t numerator;
    std::uint64_t denominator;

    [[nodiscard]] double chance() const { return static_cast<double>(numerator) / static_cast<double>(denominator); }
};

[[nodiscard]] Fraction fraction_of(std::uint64_t ways, std::uint64_t total);

struct Interval {
    /// The ends of the 95% interval.
    double low;
    double high;
};

/// The 95% Clopper-Pearson interval for a chance: it holds for any count, none included. `hits` is at most `deals`.
[[nodiscard]] Interval confidence_interval(std::int64_t hits, std::int64_t deals);

/// Each player deals once in the East round and once in the South, repeats aside.
inline constexpr double usual_deals_per_game = 2;

struct GameOdds {
    /// Of at least one hit.
    double chance;
    /// The fewest games that bring `chance` to a half; infinite if none do.
    double even_odds_games;
};

/// Refuses a number outside 0 to 1.
[[nodiscard]] Checked<double> require_chance(double value, std::string_view field);

/// `deals_per_game` is an average, so it need not be whole. Refuses one outside 0.1 to 100.
[[nodiscard]] Checked<GameOdds> odds_over_games(double chance_a_deal, std::int64_t games, double deals_per_game);

}  // namespace haisai::mahjong
