#include "mahjong/shape/analysis.hpp"

#include <catch2/catch_test_macros.hpp>

#include "mahjong/tiles/writing.hpp"
#include "support/tiles.hpp"

using namespace haisai::mahjong;
using namespace haisai::testing;

namespace {

Prospect prospect(const PositionText& text) { return *analyze(position_of(text)).prospect; }

Prospect row(const PositionText& text, std::string_view tile) {
    const auto rows = analyze(position_of(text)).discards;
    return std::ranges::find(rows, tile_of(tile), &DiscardRow::tile)->after;
}

}  // namespace

TEST_CASE("rows go by shanten, then most left, then tile order, and a red five has its own") {
    std::string order;
    for (const DiscardRow& each : analyze(position_of({"05m23p9s"})).discards) order += tile_name(each.tile);
    CHECK(order == "9s2p3p0m5m");
}

TEST_CASE("copies left count every visible tile, the discard too") {
    CHECK(prospect({.hand = "23m456p789s11122z", .dora = "1m", .seen = "11m", .discards = {"4m"}}).left == 4);
    CHECK(row({"234m11z"}, "4m").left == 7);
}

TEST_CASE("the standard form can be asked for alone") {
    const Position pairs = position_of({"1199m1199p1199s1z"});
    CHECK(analyze(pairs).shanten == 0);
    CHECK(analyze(pairs, Forms::standard_only).shanten == 3);
    CHECK(analyze(position_of({"22334455667788p"}), Forms::standard_only).wins.size() == 3);
}

TEST_CASE("furiten names its cause") {
    const std::string hand = "23m456p789s11122z";
    CHECK_FALSE(prospect({.hand = hand, .discards = {"9m"}}).furiten.any());
    CHECK(prospect({.hand = hand, .discards = {.river = "4m", .called = {0}}}).furiten.discarded == kinds_of("4m"));
    CHECK(prospect({.hand = hand, .discards = {.passed = "1m"}}).furiten.temporary == kinds_of("1m"));
    CHECK(prospect({.hand = hand, .discards = {.river = "9m", .riichi = 0, .passed = "1m"}}).furiten.riichi ==
          kinds_of("1m"));
    CHECK(prospect({.hand = "34m11z", .discards = {"0m"}}).furiten.discarded == kinds_of("5m"));
}

TEST_CASE("a row counts its own discard, and its turn lifts only a temporary furiten") {
    CHECK(row({"234m11z"}, "4m").furiten.discarded == kinds_of("4m"));
    CHECK_FALSE(row({.hand = "23m117z", .discards = {.passed = "1m"}}, "7z").furiten.any());
    CHECK(row({.hand = "23m117z", .discards = {.river = "9m", .riichi = 0, .passed = "1m"}}, "7z").furiten.any());
}

TEST_CASE("at 1-shanten, filling the poor shape first leaves the good wait") {
    const Prospect one_away = prospect({"23m46p123789s117z"});
    CHECK(one_away.accepts == kinds_of("14m5p"));
    CHECK(one_away.good_draws == kinds_of("5p"));
    CHECK(one_away.furiten_draws.empty());
}

TEST_CASE("at 1-shanten, the draws that leave a discarded wait are marked") {
    CHECK(prospect({.hand = "23m46p123789s117z", .discards = {"1m"}}).furiten_draws == kinds_of("5p"));
    CHECK(row({"123m46p123789s117z"}, "1m").furiten_draws == kinds_of("5p"));
}

TEST_CASE("an upgrade keeps shanten and widens the acceptance") {
    const auto upgrades = *upgrades_of(position_of({"123m456p789s57s11z"}));
    const auto four = std::ranges::find(upgrades, tile_of("4s"), &Upgrade::tile);
    REQUIRE(four != upgrades.end());
    CHECK(tile_name(four->discard) == "7s");
    CHECK(four->accepts == kinds_of("36s"));
    CHECK(four->accepts_left == 8);
    CHECK(std::ranges::all_of(upgrades, [](const Upgrade& each) { return each.accepts_left > 4; }));
    CHECK(upgrades_of(position_of({"1112345678999m"}))->empty());
    CHECK(upgrades_of(position_of({"11m"})).error().reason == "needs-a-discard");
}

TEST_CASE("equal rows share a rank, and the leading discards are the widest or all that make tenpai") {
    const Analysis far = analyze(position_of({"159m159p159s12345z"}));
    CHECK(far.discards[2].rank == 0);
    CHECK(far.discards[3].rank == 3);
    CHECK(write_tiles(far.leading) == "5m5p5s");
    CHECK(write_tiles(analyze(position_of({"123m456p789s11z245s"})).leading) == "25s");

    const Position position = position_of({"123m456p789s11z245s"});
    const std::vector only{tile_of("1z")};
    CHECK(write_tiles(analyze(position, Forms::all, only).leading) == "1z");
}

TEST_CASE("an upgrade discards a five that the hand holds") {
    CHECK(tile_name(upgrades_of(position_of({"123m456m789s111z0p"}))->front().discard) == "0p");
}
