#include "mahjong/danger/safety.hpp"

#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>

#include "mahjong/tiles/writing.hpp"
#include "support/tiles.hpp"

using namespace haisai::mahjong;
using namespace haisai::testing;
using Catch::Approx;

namespace {

SafetyLabel label(std::string_view tile, const std::string& river, const std::string& seen = "",
                  const std::string& calls = "") {
    const Position position = position_of(
        {.hand = "11z", .seen = seen, .opponents = {{Wind::west, {.river = river, .passed = "9s"}, calls}}});
    return safety_of(position).threats[0].labels[tile_of(tile).kind()];
}

std::string folding_order(const PositionText& text) {
    std::string order;
    for (const DiscardRisk& risk : safety_of(position_of(text)).discards) order += tile_name(risk.tile);
    return order;
}

OpponentText riichi(Wind seat, const std::string& river) { return {seat, {.river = river, .riichi = 0}}; }

}  // namespace

TEST_CASE("labels") {
    using enum SafetyLabel;
    CHECK(label("5m", "0m") == genbutsu);
    CHECK(label("9s", "1m") == passed);
    CHECK(label("6s", "3s") == suji);
    CHECK(label("1m", "4m") == suji);
    CHECK(label("4m", "1m") == half_suji);
    CHECK(label("4m", "17m") == suji);
    CHECK(label("3m", "9m") == no_suji);
    CHECK(label("1m", "2z", "3333m") == no_chance);
    CHECK(label("4m", "1m", "5555m") == no_chance);
    CHECK(label("4m", "2z", "5555m") == no_suji);
    CHECK(label("1m", "2z", "222m") == one_chance);
    CHECK(label("4m", "1m", "666m") == one_chance);
    CHECK(label("1z", "2z") == live_honour);
    CHECK(label("1z", "2z", "1z") == seen_honour);
    CHECK(label("1z", "2z", "11z") == thirteen_orphans_only);
    CHECK(label("1z", "2z", "11z", "[123p]") == no_wait);
    CHECK(label("1m", "4m", "", "[123p][123p][123s][123s]") == single_only);
}

TEST_CASE("a player without riichi has no chances") {
    const Safety safety = safety_of(position_of({.hand = "14m", .opponents = {{Wind::west, {.river = "4m"}}}}));
    CHECK_FALSE(safety.threats[0].chances);
    CHECK_FALSE(safety.safe_turns);
    CHECK(safety.combined == Chances{});
    CHECK(safety.discards[0].loss == 0);
}

TEST_CASE("two riichi combine, and the dealer and a red five cost more") {
    const Safety safety =
        safety_of(position_of({.hand = "05m", .opponents = {riichi(Wind::east, "1z"), riichi(Wind::west, "2z")}}));
    const Kind five = kind_of(0, 5);
    const double dealer = (*safety.threats[0].chances)[five];
    const double other = (*safety.threats[1].chances)[five];
    CHECK(safety.combined[five] == Approx(dealer + other - dealer * other));
    CHECK(safety.discards[0].tile == Tile(five));
    CHECK(safety.discards[0].loss == Approx(weights::ron_points[1][0] * dealer + weights::ron_points[0][0] * other));
    CHECK(safety.discards[1].loss == Approx(weights::ron_points[1][1] * dealer + weights::ron_points[0][1] * other));
}

TEST_CASE("folding takes the safest first, and then what is safe against the others") {
    PositionText text{.hand = "1157m9p19s3z", .opponents = {riichi(Wind::west, "14m9p19s3z")}};
    CHECK(folding_order(text) == "1m9p1s9s3z7m5m");
    CHECK(safety_of(position_of(text)).safe_turns == 6);

    text.opponents.push_back({Wind::north, {.river = "9s3z4s5m"}});
    text.opponents.push_back({Wind::east, {.river = "3z5m"}});
    CHECK(folding_order(text) == "3z9s1s1m9p7m5m");
}

TEST_CASE("a safe turn must be safe against every riichi") {
    const PositionText text{.hand = "11229m", .opponents = {riichi(Wind::west, "12m"), riichi(Wind::north, "29m")}};
    CHECK(safety_of(position_of(text)).safe_turns == 2);
}

TEST_CASE("the waits on a tile, with what they hold") {
    const Position position = position_of({.hand = "35m", .opponents = {riichi(Wind::west, "1z")}});
    std::string written;
    for (const PossibleWait& wait :
         waits_on(kind_of(0, 3), open_waits(position.opponents[0], unseen_tiles(position)))) {
        written += write_tiles(wait.tiles) + std::to_string(wait.combinations) + " ";
    }
    CHECK(written == "45m12 24m16 12m16 33m3 3m3 ");
}

TEST_CASE("the safest discards are legal ones, and there are none without a riichi") {
    PositionText text{.hand = "1259m5p", .opponents = {riichi(Wind::west, "19m")}};
    CHECK(write_tiles(safety_of(position_of(text)).safest) == "19m");
    text.discards = {.river = "1z", .riichi = 0};
    CHECK(write_tiles(safety_of(position_of(text)).safest) == "5p");
    text.opponents[0].discards.riichi.reset();
    CHECK(safety_of(position_of(text)).safest.empty());
}
