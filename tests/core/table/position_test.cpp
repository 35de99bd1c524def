#include <catch2/catch_test_macros.hpp>

#include "mahjong/game/discarding.hpp"
#include "mahjong/table/call_steps.hpp"
#include "mahjong/table/turn.hpp"
#include "mahjong/tiles/writing.hpp"
#include "support/tiles.hpp"

using namespace haisai;
using namespace haisai::mahjong;
using namespace haisai::testing;

namespace {

std::string refusal(const PositionText& text) {
    const auto position = read_position(text);
    return position ? "" : position.error().field + " " + position.error().reason;
}

}  // namespace

TEST_CASE("an indicator points to the next tile, and wraps round") {
    TileSet dora;
    for (const Kind indicator : kinds_of("19m347z")) dora.insert(dora_of(indicator, {}));
    CHECK(dora == kinds_of("12m145z"));
}

TEST_CASE("a called discard is visible once, and a passed tile not at all") {
    const Position position = position_of({.hand = "23m11z",
                                           .discards = {.river = "1m", .called = {0}, .passed = "1m"},
                                           .opponents = {{.seat = Wind::west, .calls = "[111m]"}}});
    CHECK(unseen_tiles(position).counts[0] == 1);
    CHECK(unseen_tiles(position).total() == 129);
}

TEST_CASE("red fives count as written") {
    const auto red_left = [](const PositionText& text) { return unseen_tiles(position_of(text)).red[0]; };
    CHECK(red_left({"555m1z"}));
    CHECK_FALSE(red_left({"5555m"}));
    CHECK_FALSE(red_left({"00m"}));
    CHECK_FALSE(red_left({.hand = "1z", .rules = {.red_fives = false}}));
}

TEST_CASE("an impossible table is refused with its field") {
    CHECK(refusal({.hand = "1112m", .dora = "1m", .seen = "1m"}) == "seen fifth-copy");
    CHECK(refusal({.hand = "1m", .dora = "[123p]"}) == "dora call-not-allowed");
    CHECK(refusal({.hand = "1m[123p]", .discards = {.river = "1z", .riichi = 0}}) == "riichi riichi-with-open-call");
    CHECK(refusal({.hand = "1m(1111p)", .discards = {.river = "1z", .riichi = 0}}).empty());
    CHECK(refusal({.hand = "1m", .discards = {.river = "1z", .riichi = 1}}) == "riichi riichi-outside-river");
    CHECK(refusal({.hand = "1m", .discards = {.river = "12z", .called = {0.5}}}) == "called called-outside-river");
    CHECK(refusal({.hand = "1m", .discards = {.river = "12z", .called = {1, 1}}}) == "called called-twice");
    CHECK(refusal({.hand = "1m", .opponents = {{Wind::south}}}) == "opponents[0].seat seat-taken");
    CHECK(refusal({.hand = "1m", .opponents = {{Wind::west}, {Wind::north, {"1111m"}}}}) ==
          "opponents[1].river fifth-copy");
    CHECK(refusal({.hand = "1m", .opponents = {{.seat = Wind::west, .calls = "123p"}}}) ==
          "opponents[0].calls tile-outside-call");
}

TEST_CASE("a discard joins the river, and lifts what was passed unless in riichi") {
    const Position after =
        *after_discard(position_of({.hand = "05m", .discards = {.river = "1z", .passed = "2z"}}), tile_of("0m"));
    CHECK(write_hand(after.hand) == "5m");
    CHECK(write_tiles(after.discards.river) == "1z0m");
    CHECK(after.discards.passed.empty());
    const Position in_riichi = position_of({.hand = "05m", .discards = {.river = "1z", .riichi = 0, .passed = "2z"}});
    CHECK(after_discard(in_riichi, tile_of("5m"))->discards.passed.size() == 1);
    CHECK(after_discard(in_riichi, tile_of("0m")).error().reason == "discard-in-riichi");
    CHECK(after_discard(in_riichi, tile_of("1m")).error().reason == "tile-not-held");
}

TEST_CASE("a random draw is an unseen tile") {
    const Position position = position_of({.hand = "1111m", .seen = "555m"});
    Random random(1);
    TileSet drawn;
    for (int i = 0; i < 2'000; ++i) {
        const Tile tile = *random_draw(position, random);
        REQUIRE(tile != tile_of("5m"));
        drawn.insert(tile.kind());
    }
    CHECK(drawn == all_kinds - kinds_of("1m"));
}

TEST_CASE("passed tiles lapse with a later turn, or when their riichi is moved later or taken back") {
    const auto discards = [](const DiscardsText& text) {
        return position_of({.hand = "1m", .discards = text}).discards;
    };
    const Discards silent = discards({.river = "12z"});
    const Discards riichi = discards({.river = "123z", .riichi = 1});
    CHECK(passes_lapse(silent, discards({.river = "123z"})));
    CHECK_FALSE(passes_lapse(silent, discards({.river = "1z"})));
    CHECK_FALSE(passes_lapse(silent, discards({.river = "12z", .riichi = 1})));
    CHECK_FALSE(passes_lapse(riichi, discards({.river = "1234z", .riichi = 1})));
    CHECK_FALSE(passes_lapse(riichi, discards({.river = "123z", .riichi = 0})));
    CHECK(passes_lapse(riichi, discards({.river = "123z", .riichi = 2})));
    CHECK(passes_lapse(riichi, discards({.river = "123z"})));
}

TEST_CASE("a run is continued only by unseen tiles that can finish it") {
    const auto picks = [](const PositionText& text, const std::vector<Tile>& begun) {
        std::vector<Tile> tiles;
        for (const CallStep& step : call_steps(CallType::run, begun, unseen_tiles(position_of(text)))) {
            CHECK(step.whole == (begun.size() == 2));
            tiles.push_back(step.pick);
        }
        return write_tiles(tiles);
    };
    CHECK(picks({"0m"}, {}) == "123456789m1234056789p1234056789s");
    CHECK(picks({"3333m"}, {}) == "4056789m1234056789p1234056789s");
    CHECK(picks({"1z"}, {tile_of("8m")}) == "679m");
    CHECK(picks({"7777m"}, {tile_of("8m")}).empty());
    CHECK(picks({"1z"}, {tile_of("0p"), tile_of("3p")}) == "4p");
    CHECK(picks({"1z"}, {tile_of("3p"), tile_of("3p")}).empty());
}

TEST_CASE("one pick makes a triplet or a kan, with the red five only if picked or needed") {
    const auto made = [](const PositionText& text, CallType type, const char* pick) {
        const auto steps = call_steps(type, {}, unseen_tiles(position_of(text)));
        const auto step = std::ranges::find(steps, tile_of(pick), &CallStep::pick);
        return step == steps.end() ? "" : write_tiles(step->tiles);
    };
    CHECK(made({"1z"}, CallType::triplet, "5m") == "555m");
    CHECK(made({"1z"}, CallType::triplet, "0m") == "055m");
    CHECK(made({"5m"}, CallType::triplet, "5m") == "055m");
    CHECK(made({"0m"}, CallType::triplet, "0m").empty());
    CHECK(made({"1z"}, CallType::closed_kan, "5m") == "0555m");
    CHECK(made({.hand = "1z", .rules = {.red_fives = false}}, CallType::open_kan, "5m") == "5555m");
    CHECK(made({"1z"}, CallType::open_kan, "1z").empty());
}
