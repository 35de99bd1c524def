#include "mahjong/deal/odds.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <cmath>

using namespace haisai::mahjong;
using Catch::Matchers::WithinRel;

TEST_CASE("a fraction is in lowest terms") {
    CHECK(fraction_of(6, 136).numerator == 3);
    CHECK(fraction_of(6, 136).denominator == 68);
    CHECK(fraction_of(0, 136).denominator == 1);
}

TEST_CASE("the interval is Clopper and Pearson's") {
    // Solved from the binomial sums in 50-digit arithmetic.
    const auto [hits, deals, low, high, tolerance] =
        GENERATE(table<std::int64_t, std::int64_t, double, double, double>({
            {1, 10, 0.0025285785444617, 0.4450161170281948, 1e-8},
            {5, 10, 0.1870860284473985, 0.812913971552601, 1e-8},
            {9, 10, 1 - 0.4450161170281948, 1 - 0.0025285785444617, 1e-8},
            {1, 1'000'000'000, 2.5317807983968875e-11, 5.571643378203115e-09, 1e-8},
            {376, 1'000'000'000, 3.3895072957120233e-07, 4.1599372890938376e-07, 1e-8},
            {3, 10'000'000'000'000, 6.186721228956422e-14, 8.767273069739775e-13, 1e-8},
            {10'000, 10'000'000'000, 9.804952562391546e-07, 1.0197951523726383e-06, 1e-8},
            {10'001, 10'000'000'000, 9.805942762745727e-07, 1.0198961322882986e-06, 1e-8},
        }));
    CHECK_THAT(confidence_interval(hits, deals).low, WithinRel(low, tolerance));
    CHECK_THAT(confidence_interval(hits, deals).high, WithinRel(high, tolerance));
}

TEST_CASE("no hits, or nothing but hits, bound the chance on one side") {
    const auto deals = GENERATE(as<std::int64_t>(), 1, 2, 50, 1'000'000'000, 10'000'000'000'000);
    const double bound = -std::expm1(std::log(0.025) / static_cast<double>(deals));
    CHECK(confidence_interval(0, deals).low == 0);
    CHECK_THAT(confidence_interval(0, deals).high, WithinRel(bound, 1e-8));
    CHECK_THAT(confidence_interval(deals, deals).low, WithinRel(1 - bound, 1e-8));
    CHECK(confidence_interval(deals, deals).high == 1);
}

TEST_CASE("the interval holds the true chance at least 95 times in 100, however few the hits") {
    constexpr std::int64_t deals = 1'000'000'000;
    for (const double mean : {0.03, 0.3, 1.0, 3.7, 10.0, 25.0}) {
        double covered = 0;
        double poisson = std::exp(-mean);
        for (int hits = 0; hits < 100; poisson *= mean / ++hits) {
            const auto [low, high] = confidence_interval(hits, deals);
            if (low <= mean / deals && mean / deals <= high) covered += poisson;
        }
        CHECK(covered >= 0.95);
    }
}

TEST_CASE("the odds over games") {
    CHECK_THAT(odds_over_games(0.5, 3, 1)->chance, WithinRel(0.875));
    CHECK_THAT(odds_over_games(1e-15, 1, 2)->chance, WithinRel(2e-15, 1e-9));
    const auto even = static_cast<std::int64_t>(odds_over_games(3e-6, 1, 2.5)->even_odds_games);
    CHECK(odds_over_games(3e-6, even, 2.5)->chance >= 0.5);
    CHECK(odds_over_games(3e-6, even - 1, 2.5)->chance < 0.5);
    CHECK(odds_over_games(1, 0, 2)->chance == 0);
    CHECK(odds_over_games(1, 1, 2)->even_odds_games == 1);
    CHECK(std::isinf(odds_over_games(0, 5, 2)->even_odds_games));
    for (const double bad : {0.0, 101.0, std::nan("")}) CHECK_FALSE(odds_over_games(0.5, 1, bad).has_value());
}
