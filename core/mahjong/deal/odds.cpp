#include "mahjong/deal/odds.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <numeric>

namespace haisai::mahjong {
namespace {

constexpr double tail_share = 0.025;
/// Past this many hits, Wilson's interval is the exact one to four digits, and needs no sums.
constexpr double many_hits = 10'000;

/// The binomial chances of fewer than `hits` and of more, each over the chance of exactly `hits`. Built from the
/// ratios of neighbouring terms, they need no factorial and lose no digits at 10^13 deals.
struct Tails {
    double fewer = 0;
    double more = 0;

    Tails(double hits, double deals, double chance) {
        constexpr double negligible = 1e-17;
        const double odds = chance / (1 - chance);
        double term = 1;
        for (int step = 0; step < hits && term > negligible; ++step) {
            fewer += term *= (hits - step) / ((deals - hits + step + 1) * odds);
        }
        term = 1;
        for (int step = 0; step < deals - hits && term > negligible; ++step) {
            more += term *= (deals - hits - step) * odds / (hits + step + 1);
        }
    }

    [[nodiscard]] double at_least() const { return (1 + more) / (fewer + 1 + more); }
    [[nodiscard]] double at_most() const { return (fewer + 1) / (fewer + 1 + more); }
};

/// Where `is_past` turns true.
template <class Test>
double bisect(double low, double high, const Test& is_past) {
    for (int step = 0; step < 40; ++step) {
        const double middle = (low + high) / 2;
        (is_past(middle) ? high : low) = middle;
    }
    return (low + high) / 2;
}

Interval clopper_pearson(double hits, double deals) {
    // Both ends lie within this many hits of the count.
    const double reach = 3 * std::sqrt(hits) + 4;
    const double estimate = hits / deals;
    return {hits == 0 ? 0
                      : bisect(std::max(0.0, hits - reach) / deals, estimate,
                               [&](double chance) { return Tails(hits, deals, chance).at_least() > tail_share; }),
            bisect(estimate, std::min(1.0, (hits + reach) / deals),
                   [&](double chance) { return Tails(hits, deals, chance).at_most() < tail_share; })};
}

/// With the continuity correction.
Interval wilson(double hits, double deals) {
    constexpr double z = 1.959963984540054;
    const auto end = [&](double side) {
        const double count = hits + side / 2;
        return (count + z * z / 2 + side * z * std::sqrt(count * (1 - count / deals) + z * z / 4)) / (deals + z * z);
    };
    return {end(-1), end(1)};
}

}  // namespace

Fraction fraction_of(std::uint64_t ways, std::uint64_t total) {
    const std::uint64_t common = std::gcd(ways, total);
    return {ways / common, total / common};
}

Interval confidence_interval(std::int64_t hits, std::int64_t deals) {
    // Counting the rarer side keeps the chances near 0, where doubles are finest.
    const bool by_misses = hits > deals - hits;
    const auto rarer = static_cast<double>(by_misses ? deals - hits : hits);
    const Interval found = (rarer > many_hits ? wilson : clopper_pearson)(rarer, static_cast<double>(deals));
    return by_misses ? Interval{1 - found.high, 1 - found.low} : found;
}

Checked<double> require_chance(double value, std::string_view field) {
    if (value >= 0 && value <= 1) return value;
    return refuse(ErrorCode::out_of_range, Reason::not_a_chance, field, {{"value", value}});
}

Checked<GameOdds> odds_over_games(double chance_a_deal, std::int64_t games, double deals_per_game) {
    constexpr double least = 0.1;
    constexpr double most = 100;
    if (std::isnan(deals_per_game) || deals_per_game < least || deals_per_game > most) {
        return refuse(ErrorCode::out_of_range, Reason::deals_per_game_out_of_range, "dealsPerGame",
                      {{"min", least}, {"max", most}});
    }
    if (chance_a_deal == 0) return GameOdds{0, std::numeric_limits<double>::infinity()};
    // 1 - (1 - p)^n would lose the digits of a small p.
    const double rate_a_game = -deals_per_game * std::log1p(-chance_a_deal);
    return GameOdds{games == 0 ? 0 : -std::expm1(-rate_a_game * static_cast<double>(games)),
                    std::max(1.0, std::ceil(std::numbers::ln2 / rate_a_game))};
}

}  // namespace haisai::mahjong
