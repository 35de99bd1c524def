#include "mahjong/value/searches.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "support/tiles.hpp"

using namespace haisai;
using namespace haisai::mahjong;
using namespace haisai::testing;

namespace {

/// Each takes several steps, and some two thirds of the budget.
const std::array<std::string, 2> hands{"237m13478p2459s55z", "237p13478s2459m55z"};
constexpr ValueOptions small{.draws = 6, .budget = 140'000};

}  // namespace

TEST_CASE("searches that take turns all end, with their own rows and within the budget") {
    const int budget = GENERATE(small.budget, search_budget);
    const ValueOptions options{.draws = small.draws, .budget = budget};
    const std::array positions{position_of({.hand = hands[0]}), position_of({.hand = hands[1], .dora = "1z"})};
    ValueSearches searches;
    std::array<std::optional<std::vector<ValueRow>>, 2> rows;
    int turns = 0;
    while (!rows[0] || !rows[1]) {
        REQUIRE(++turns < 100);
        for (const int each : {0, 1}) rows[each] = searches.step({hands[each], positions[each], options}).value();
        REQUIRE(searches.hands() <= budget + ValueSearches::hands_in_a_step);
    }
    CHECK(turns > 2);
    const auto alone = evaluate(positions[1], options).value().rows;
    CHECK(std::ranges::equal(*rows[1], alone, [](const ValueRow& left, const ValueRow& right) {
        return left.discard == right.discard && left.figures.value == right.figures.value;
    }));
}

TEST_CASE("a search that is no longer asked for doesn't delay the next") {
    const Position position = position_of({.hand = hands[0]});
    const auto steps_in = [&](ValueSearches& searches) {
        int steps = 1;
        while (!searches.step({"wanted", position, small}).value()) ++steps;
        return steps;
    };
    ValueSearches fresh;
    ValueSearches used;
    for (int left = 0; left <= ValueSearches::most_graphs; ++left) {
        REQUIRE_FALSE(used.step({std::to_string(left), position, small}).value());
    }
    CHECK(steps_in(used) == steps_in(fresh));
}
