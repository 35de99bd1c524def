#include "mahjong/advice/second_look.hpp"

#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <numeric>

#include "mahjong/advice/adviser.hpp"
#include "support/tiles.hpp"

using namespace haisai;
using namespace haisai::mahjong;
using namespace haisai::testing;
using Catch::Approx;

namespace {

std::vector<Contender> contenders_of(const char* hand) {
    const Position position = position_of({.hand = hand});
    Adviser adviser(position, AdviceGoal::placement);
    return search_contenders(adviser.weigh_all(legal_moves(position).value()), adviser.scene(), AdviceGoal::placement);
}

}  // namespace

TEST_CASE("a second look compares close discards with each other, and leaves their mean alone") {
    const std::vector<Contender> contenders = contenders_of("23467m23478p2399s");
    REQUIRE(contenders.size() >= 2);
    CHECK(contenders[0].findings != contenders[1].findings);
    for (std::size_t finding = 0; finding < Findings().size(); ++finding) {
        float sum = 0;
        for (const Contender& contender : contenders) sum += contender.findings[finding];
        CHECK(sum == Approx(0).margin(1e-4));
    }
}

TEST_CASE("there is no second look at tenpai, or far from it") {
    CHECK(contenders_of("234m567p23678s99p1z").empty());
    CHECK(contenders_of("147m258p369s12345z").empty());
}

TEST_CASE("a correction scales the chance and the size of a win, and the fates still add up") {
    Forecast forecast{.fates = {0.2F, 0.1F, 0.1F, 0.2F, 0.2F, 0.1F, 0.1F}};
    for (SizeShares& shares : forecast.sizes) add_win(shares, 4000, 1);
    const Forecast after = corrected(forecast, {1}, {.win = {std::log(1.1F)}, .size = {std::log(1.25F)}});
    CHECK(after.win() == Approx(0.33));
    CHECK(after.mean_size() == Approx(5000));
    CHECK(std::accumulate(after.fates.begin(), after.fates.end(), 0.0) == Approx(1));
}
