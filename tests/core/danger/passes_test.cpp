#include "mahjong/danger/passes.hpp"

#include <catch2/catch_test_macros.hpp>

#include "mahjong/tiles/writing.hpp"
#include "support/danger_game.hpp"
#include "support/tiles.hpp"

using namespace haisai;
using namespace haisai::mahjong;
using namespace haisai::testing;

namespace {

/// South, about to discard. Returns what the first opponent has let pass.
std::string passed(const DiscardsText& mine, const std::vector<OpponentText>& opponents) {
    const auto passes =
        passes_by_seat(position_of({.hand = "123456789s12345z", .discards = mine, .opponents = opponents}));
    return passes ? write_tiles((*passes)[index_of(opponents.front().seat)]) : "no order fits";
}

TileSet truly_passed(const Opponent& opponent) {
    return kinds_in(opponent.discards.passed) - kinds_in(opponent.discards.river);
}

}  // namespace

TEST_CASE("without calls, all that follows the riichi tile has passed") {
    const OpponentText west{Wind::west, {.river = "123m", .riichi = 1}};
    const OpponentText north{Wind::north, {.river = "456m"}};
    const OpponentText east{Wind::east, {.river = "1234p"}};
    CHECK(passed({.river = "789p"}, {west, north, east}) == "56m349p");
    // Without riichi, only what follows the last discard.
    CHECK(passed({.river = "789p"}, {north, west, east}) == "4p");
}

TEST_CASE("where the wall is ahead of the rivers, only a riichi is known to have let a tile pass") {
    const auto passed_with = [](int tiles_left, Wind seat) {
        const auto passes = passes_by_seat(position_of({.hand = "123456789s12345z",
                                                        .discards = {.river = "789p"},
                                                        .opponents = {{Wind::west, {.river = "123m", .riichi = 1}},
                                                                      {Wind::north, {.river = "456m"}},
                                                                      {Wind::east, {.river = "1234p"}}},
                                                        .tiles_left = tiles_left}));
        return write_tiles(passes.value()[index_of(seat)]);
    };
    CHECK(passed_with(56, Wind::north) == "4p");
    CHECK(passed_with(52, Wind::north).empty());
    CHECK(passed_with(52, Wind::west) == "56m349p");
}

TEST_CASE("a pon that skips players moves the turn") {
    // East's 2p is called by North, so South and West lose their second turn.
    const OpponentText west{Wind::west, {.river = "12m", .riichi = 1}};
    const OpponentText north{Wind::north, {.river = "456m"}, "[222p]"};
    const OpponentText east{Wind::east, {.river = "1234p", .called = {1}}};
    CHECK(passed({.river = "78p"}, {west, north, east}) == "6m4p");
    // With the called tile unmarked, the rivers contradict the call.
    CHECK(passed({.river = "78p"}, {west, north, {Wind::east, {.river = "1234p"}}}) == "no order fits");
}

TEST_CASE("unknown players may have called, and what they could have changed is not settled") {
    // North and East sit side by side: a call between them skips both South and West, or neither.
    CHECK(passed({.river = "6789p"}, {{Wind::west, {.river = "1234m", .riichi = 1}}}) == "89p");
    // East and West sit across from each other: a call between them skips only South or only North.
    CHECK(passed({.river = "6789p"}, {{Wind::north, {.river = "1234m", .riichi = 1}}}).empty());
    CHECK(passed({.river = "6789p"},
                 {{Wind::north, {.river = "1234m", .riichi = 1}}, {Wind::west, {.river = "6789m"}}}) == "89m89p");
}

TEST_CASE("a river with a discard missing settles nothing") {
    const OpponentText west{Wind::west, {.river = "123m", .riichi = 0}};
    CHECK(passed({.river = "78p"}, {west, {Wind::north, {.river = "456m"}}, {Wind::east, {.river = "1234p"}}}) ==
          "no order fits");
    CHECK(passed({}, {west}).empty());
    CHECK(passed({}, {{Wind::west, {}, "[123m]"}}).empty());
}

TEST_CASE("the player's first entered discard keeps what the other rivers settle") {
    const std::vector<OpponentText> others{{Wind::west, {.river = "123m", .riichi = 1}},
                                           {Wind::north, {.river = "456m"}},
                                           {Wind::east, {.river = "1234p"}}};
    CHECK(passed({}, others) == "56m34p");
    CHECK(passed({.river = "7p"}, others) == "56m34p");
}

TEST_CASE("in played hands without calls, every passed tile is found") {
    Random random(1);
    const auto watch = [](const Position& position, const std::array<Hand, 4>&) {
        if (position.discards.river.empty()) return;
        const auto passes = passes_by_seat(position);
        REQUIRE(passes);
        for (const Opponent& each : position.opponents) REQUIRE((*passes)[index_of(each.seat)] == truly_passed(each));
    };
    for (int game = 0; game < 20; ++game) play_hand(random, {widest_discard}, watch);
}

TEST_CASE("in played hands with calls, whatever is left out, no tile is taken for passed that wasn't") {
    Random random(2);
    int found = 0;
    int there = 0;
    const auto watch = [&](Position position, const std::array<Hand, 4>&) {
        const bool whole = random.below(2) == 0;
        if (!whole) {
            std::erase_if(position.opponents, [&](const Opponent&) { return random.below(2) == 0; });
            if (random.below(3) == 0) position.discards = {};
            if (random.below(3) == 0) position.hand.tiles.pop_back();
        }
        const auto passes = passes_by_seat(position);
        REQUIRE(passes);
        for (const Opponent& opponent : position.opponents) {
            const TileSet truth = truly_passed(opponent);
            const TileSet worked_out = (*passes)[index_of(opponent.seat)];
            REQUIRE((worked_out - truth).empty());
            found += whole ? worked_out.size() : 0;
            there += whole ? truth.size() : 0;
        }
    };
    for (int game = 0; game < 80; ++game) play_hand(random, {widest_discard, 5 + game % 4 * 10}, watch);
    CHECK(there > 3000);
    CHECK(found > 0.97 * there);
}
