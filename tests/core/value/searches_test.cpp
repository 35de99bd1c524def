#include "mahjong/value/searches.hpp"

#include <catch2/catch_test_macros.hpp>

#include "mahjong/value/graph.hpp"
#include "support/tiles.hpp"

using namespace haisai;
using namespace haisai::mahjong;
using namespace haisai::testing;

namespace {

/// Its search takes more than one step.
constexpr const char* slow_hand = "237m13478p2459s55z";
constexpr ValueOptions options{.draws = 6};

}  // namespace

TEST_CASE("more searches than there are graphs can take turns, and all end with the rows of one alone") {
    const Position position = position_of({.hand = slow_hand});
    const Evaluation alone = evaluate(position, options).value();
    REQUIRE(alone.graph->hands() > ValueSearches::hands_in_a_step);
    ValueSearches searches;
    std::array<std::optional<std::vector<ValueRow>>, ValueSearches::most_graphs + 1> rows;
    for (int turn = 0; std::ranges::any_of(rows, [](const auto& each) { return !each; }); ++turn) {
        REQUIRE(turn < 50);
        for (std::size_t each = 0; each < rows.size(); ++each) {
            rows[each] = searches.step({std::to_string(each), position, options}).value();
            REQUIRE(searches.hands() <= ValueSearches::most_graphs * alone.graph->hands());
        }
    }
    const auto value = [](const ValueRow& row) { return row.figures.value; };
    for (const auto& each : rows) CHECK(std::ranges::equal(*each, alone.rows, {}, value, value));
}

TEST_CASE("a search that is no longer asked for doesn't delay the next") {
    const Position position = position_of({.hand = slow_hand});
    const auto steps_in = [&](ValueSearches& searches) {
        int steps = 1;
        while (!searches.step({"wanted", position, options}).value()) ++steps;
        return steps;
    };
    ValueSearches fresh;
    ValueSearches used;
    for (int left = 0; left <= ValueSearches::most_graphs; ++left) {
        REQUIRE_FALSE(used.step({std::to_string(left), position, options}).value());
    }
    CHECK(steps_in(used) == steps_in(fresh));
}
