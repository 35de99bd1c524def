#include <catch2/catch_test_macros.hpp>

#include "mahjong/editing/calls.hpp"
#include "mahjong/editing/clock.hpp"
#include "mahjong/editing/edits.hpp"
#include "mahjong/editing/settle.hpp"
#include "mahjong/editing/warnings.hpp"
#include "mahjong/editing/winnings.hpp"
#include "mahjong/tiles/writing.hpp"
#include "support/danger_game.hpp"
#include "support/tiles.hpp"

using namespace haisai;
using namespace haisai::mahjong;
using namespace haisai::mahjong::edits;
using namespace haisai::testing;
using enum Wind;

namespace {

using Places = std::vector<int>;

Position after(Position position, const std::vector<Edit>& edits) {
    for (const Edit& edit : edits) position = edited(position, edit).value();
    return position;
}

const Discards& discards_of(const Position& position, Wind seat) { return position.opponent_at(seat)->discards; }

}  // namespace

TEST_CASE("marks and passed tiles stay through a retyped river") {
    const Position table = position_of(
        {.hand = "1m", .opponents = {{west, {.river = "1z9p6m", .called = {1}, .riichi = 2, .passed = "2s"}}}});
    const auto retyped = [&](const char* river) { return discards_of(after(table, {SetRiver{west, river}}), west); };
    CHECK(retyped("1z9p7m").riichi == 2);
    CHECK(retyped("1z9p6m6m").riichi == 2);
    const Discards longer = retyped("3z1z9p6m");
    CHECK(longer.riichi == 3);
    CHECK(longer.called == Places{2});
    CHECK(write_tiles(longer.passed) == "2s");
    CHECK(retyped("1z6m").called.empty());
    CHECK(retyped("1z9p").passed.empty());
}

TEST_CASE("a call and its called tile go in in either order") {
    const Position empty = position_of({.hand = "1m"});
    for (const char* call : {"[777z]", "[7777z]"}) {
        CHECK(discards_of(after(empty, {AddCall{north, call}, SetRiver{west, "17z"}}), west).called == Places{1});
        CHECK(discards_of(after(empty, {SetRiver{west, "17z"}, AddCall{north, call}}), west).called == Places{1});
        CHECK(discards_of(after(empty, {SetRiver{west, "17z"}, SetCalls{north, call}}), west).called == Places{1});
    }
    // Each call takes one tile, a closed kan none, and nobody calls their own discard.
    CHECK(discards_of(after(empty, {AddCall{north, "[777z]"}, SetRiver{west, "77z"}}), west).called == Places{0});
    CHECK_FALSE(edited(after(empty, {AddCall{north, "(7777z)"}}), SetRiver{west, "7z"}));
    CHECK_FALSE(edited(after(empty, {AddCall{north, "[7777z]"}}), SetRiver{north, "7z"}));
}

TEST_CASE("a chi claims a discard only from the left, and only when no other copy is left") {
    const auto called = [](const char* hand, Wind caller) {
        const auto table =
            edited(after(position_of({.hand = hand}), {SetRiver{west, "3p"}}), AddCall{caller, "[345p]"});
        return table ? std::ssize(discards_of(*table, west).called) : -1;
    };
    CHECK(called("1m", north) == 0);
    CHECK(called("333p1m", north) == 1);
    CHECK(called("333p1m", east) == -1);
}

TEST_CASE("a call takes its tiles from a hand that has no room for them") {
    const auto hand = [](const char* before, const char* call) {
        const auto table = edited(position_of({.hand = before}), AddCall{south, call});
        return table ? write_hand(table->hand) : table.error().reason;
    };
    CHECK(hand("123m456p789s1177z", "[777z]") == "123m456p789s11z[777z]");
    CHECK(hand("123m406p789s1177z", "[345p]") == "123m6p789s1177z[340p]");
    CHECK(hand("123m456p78s17777z", "(7777z)") == "123m456p78s1z(7777z)");
    CHECK(hand("123m456p789s17z[777z]", "[7777z]") == "123m456p789s1z[7777z]");
    CHECK(hand("23m11z", "[123m]") == "23m11z[123m]");
    CHECK(hand("123m456p789s1177z", "[222z]") == "too-many-tiles");

    std::vector<Tile> picks;
    for (const CallStep& step : call_steps(CallType::triplet, {}, position_of({.hand = "123m456p789s1177z"}), south))
        picks.push_back(step.pick);
    CHECK(write_tiles(picks) == "17z");
}

TEST_CASE("an edit drops what it makes untrue, and sources follow their calls") {
    const Position table = position_of({.hand = "123m45p11z[777z][123s]",
                                        .discards = {.claims = {{0, west, "7z"}, {1, east, "2s"}}},
                                        .tiles_left = 30,
                                        .offer = OfferText{"9p", north}});
    const Position drawn = after(table, {Draw{"3p"}});
    CHECK_FALSE(drawn.offer);
    CHECK(drawn.tiles_left == 28);
    const auto claims = after(table, {SetHand{"123m45p11z[123s]"}}).discards.claims;
    REQUIRE(claims.size() == 1);
    CHECK(std::pair(claims[0].call, claims[0].from) == std::pair(0, east));
    const Position swapped = after(table, {SwapSeats{south, north}});
    CHECK(swapped.offer->from == south);
    CHECK(swapped.discards.claims.size() == 1);
}

TEST_CASE("a tile discarded in playing on has passed every riichi") {
    const Position table = position_of(
        {.hand = "12m", .opponents = {{west, {.river = "1z", .riichi = 0}}, {north, {.river = "2z", .passed = "9s"}}}});
    const Position played = after(table, {Discard{"1m"}, Draw{"5s"}});
    CHECK(write_tiles(discards_of(played, west).passed) == "1m");
    CHECK(discards_of(played, north).passed.empty());
    CHECK(discards_of(after(table, {Discard{"1m"}, SetOffer{east, "9p"}}), north).passed.empty());
}

TEST_CASE("a tile on offer that is let go stays in sight, and has passed everyone") {
    const Position table = position_of({.hand = "23m456p789s33z345s",
                                        .discards = {.river = "1z", .riichi = 0},
                                        .opponents = {{west, {.river = "2z", .riichi = 0}}},
                                        .offer = OfferText{"4m", east}});
    for (const Edit& edit : {Edit{Draw{"9p"}}, Edit{Pass{}}}) {
        const Position played = after(table, {edit});
        CHECK_FALSE(played.offer);
        CHECK(write_tiles(played.seen) == "4m");
        CHECK(write_tiles(played.discards.passed) == "4m");
        CHECK(write_tiles(discards_of(played, west).passed) == "4m");
    }
    CHECK(after(table, {SetOffer{west, "5z"}, Pass{}}).seen.empty());
    CHECK(edited(after(table, {Pass{}}), Pass{}).error().reason == "nothing-on-offer");
}

TEST_CASE("each kind of call is played on") {
    const Position table = position_of({.hand = "23m4445p789s1111z",
                                        .opponents = {{east, {.river = "9s4p"}}},
                                        .tiles_left = 30,
                                        .offer = OfferText{"4p", east}});
    const Position pon = after(table, {MakeCall{"44p"}});
    CHECK(write_position(pon).hand == "23m45p789s1111z[444p]");
    CHECK(pon.turn.just_called == Tile(kind_of(1, 4)));
    CHECK(pon.discards.claims.front().from == east);
    CHECK(discards_of(pon, east).called == Places{1});
    CHECK(edited(table, MakeCall{"23m"}).error().reason == "no-such-call");

    const Position kan = after(table, {MakeCall{"444p"}, Draw{"9m", true}});
    CHECK(kan.turn.replacement);
    CHECK(kan.tiles_left == 29);
    CHECK(after(kan, {MakeCall{"1111z"}}).hand.calls.back().type == CallType::closed_kan);
    const Position added = after(pon, {Discard{"2m"}, Draw{"9m"}, MakeCall{"4p"}});
    CHECK(added.hand.calls.front().type == CallType::open_kan);
    CHECK(added.discards.claims.front().added == Tile(kind_of(1, 4)));
}

TEST_CASE("a win collects the opponents' sticks, and no chance of ura") {
    PositionText text{.hand = "340m23467899p34s",
                      .discards = {.river = "73s", .riichi = 1, .ippatsu = true},
                      .opponents = {{west, {.river = "1z2s", .riichi = 0}}},
                      .offer = OfferText{"2s", west}};
    CHECK(winnings_of(position_of(text)).sticks == 1);
    CHECK(winnings_of(position_of(text)).ron == 7700 + 1000);
    text.sticks = 3;
    text.honba = 1;
    CHECK(winnings_of(position_of(text)).ron == 7700 + 3300);
    text.discards.passed = "5s";
    CHECK_FALSE(winnings_of(position_of(text)).ron);
}

TEST_CASE("the player's own passed tiles are worked out, but for the latest discard") {
    const Position table = position_of(
        {.hand = "23m456p789s33z345s",
         .discards = {.river = "1z9p6z", .riichi = 1},
         .opponents = {{west, {.river = "984m"}}, {east, {.river = "12p57z"}}, {north, {.river = "99s2z"}}}});
    CHECK(write_tiles(settle(table).position.discards.passed) == "48m9s25z");
    CHECK(write_tiles(settle(table, {TileSet{}, kinds_of("4m")}).position.discards.passed) == "8m9s25z");
}

TEST_CASE("in played hands, no tile is taken for one that the player let pass that wasn't") {
    Random random(3);
    int found = 0;
    const auto watch = [&](Position position, const std::array<Hand, 4>&) {
        const TileSet truth = kinds_in(std::exchange(position.discards.passed, {}));
        const Settled settled = settle(position);
        REQUIRE_FALSE(settled.misfit);
        REQUIRE(settled.position.seen.size() == position.seen.size());
        if (!position.discards.riichi) return;
        REQUIRE((kinds_in(settled.position.discards.passed) - truth).empty());
        found += static_cast<int>(settled.position.discards.passed.size());
    };
    for (int game = 0; game < 30; ++game) play_hand(random, {widest_discard, 15}, watch);
    CHECK(found > 0);
}

TEST_CASE("a called tile stays visible until its call is entered") {
    const auto left = [](const char* calls, const char* seen) {
        const Position table = position_of(
            {.hand = "1m", .seen = seen, .opponents = {{west, {.river = "7z", .called = {0}}}, {north, {}, calls}}});
        return int{unseen_tiles(settle(table).position).counts[tile_of("7z").kind()]};
    };
    CHECK(left("", "") == 3);
    CHECK(left("[777z]", "") == 1);
    CHECK(left("", "777z") == 1);
}

TEST_CASE("a misfit names the seat and what it lacks") {
    const auto misfit = [](const DiscardsText& of_west, const char* calls_of_north) {
        const Misfit found = settle(position_of({.hand = "123456789s1234z",
                                                 .discards = {.river = "789p"},
                                                 .opponents = {{west, of_west},
                                                               {north, {.river = "456m"}, calls_of_north},
                                                               {east, {.river = "123p"}}}}))
                                 .misfit.value();
        return std::pair(found.seat, found.lacks);
    };
    CHECK(misfit({.river = "1m"}, "") == std::pair(west, Lack::discard));
    CHECK(misfit({.river = "123m", .called = {1}}, "") == std::pair(west, Lack::call));
    CHECK(misfit({.river = "123m"}, "[222m]") == std::pair(north, Lack::called_tile));
}

TEST_CASE("what no real table holds gets a warning") {
    const auto kinds = [](const PositionText& text, const std::vector<Tile>& ura = {}) {
        std::vector<WarningKind> found;
        for (const Warning& warning : warnings_of(position_of(text), ura)) found.push_back(warning.kind);
        return found;
    };
    CHECK(kinds({.hand = "0m0p", .dora = "12345z"}, {tile_of("1s")}).empty());
    CHECK(kinds({.hand = "1m", .dora = "123456z"}) == std::vector{WarningKind::indicators});
    CHECK(kinds({.hand = "1m", .dora = "1z"}, {tile_of("1s"), tile_of("2s")}) == std::vector{WarningKind::ura});
    CHECK(kinds({.hand = "0m", .seen = "0m"}) == std::vector{WarningKind::red_fives});
    CHECK(kinds({.hand = "1m(1111p)(2222p)(3333p)(4444p)", .opponents = {{west, {}, "[7777z]"}}}) ==
          std::vector{WarningKind::kans});
    CHECK(kinds({.hand = "147m258p369s1234z", .discards = {.river = "5z", .riichi = 0}}) ==
          std::vector{WarningKind::riichi_without_tenpai});
}

TEST_CASE("an offer takes the place of the last, at the end of its river") {
    const Position table = position_of({.hand = "23m11z", .opponents = {{west, {.river = "9p6m", .riichi = 1}}}});
    const auto river = [](const Position& position) { return write_tiles(discards_of(position, west).river); };
    const Position offered = after(table, {SetOffer{west, "4m"}});
    CHECK(river(offered) == "9p64m");
    CHECK(river(after(offered, {SetOffer{west, "1z"}})) == "9p6m1z");
    CHECK(river(after(table, {SetOffer{west, "6m"}})) == "9p6m");

    const Position moved = after(offered, {SetOffer{east, "4m"}});
    CHECK(river(moved) == "9p6m");
    CHECK(moved.offer.value().from == east);
    CHECK(moved.opponent_at(east) == nullptr);

    const Position taken_back = after(offered, {SetOffer{west, ""}});
    CHECK(!taken_back.offer);
    CHECK(river(taken_back) == "9p6m");
    CHECK(discards_of(taken_back, west).riichi == 1);
}

TEST_CASE("an impossible offer is refused") {
    const auto reason = [](const char* hand, const SetOffer& offer) {
        return edited(position_of({.hand = hand}), offer).error().reason;
    };
    CHECK(reason("1111m", {east, "1m"}) == "fifth-copy");
    CHECK(reason("1111m", {south, "2m"}) == "offer-from-self");
    CHECK(!edited(position_of({.hand = "11m"}), SetOffer{east, "2m"}));
}

TEST_CASE("a discard that declares riichi pays its stick") {
    Position table = position_of({.hand = "123m456p789s11223z"});
    table.scores = {30000, 20000, 25000, 24000};
    table.sticks = 1;
    CHECK(after(table, {Discard{"3z"}}).scores == table.scores);
    table.turn.declaring = true;
    const Position declared = after(table, {Discard{"3z"}});
    CHECK(declared.discards.riichi == 0);
    CHECK(declared.scores == BySeat<int>{30000, 19000, 25000, 24000});
    CHECK(declared.sticks == 2);
}

TEST_CASE("the clock puts a bare hand at the adviser's turn, and any other at its own") {
    Position bare = position_of({.hand = "340m2346899p3347s"});
    const Clock assumed = clock_of(bare);
    CHECK(assumed.assumed);
    CHECK(assumed.turn == 7);
    CHECK(assumed.tiles_left[1] == 68);
    CHECK(assumed.tiles_left[7] == 44);
    CHECK(assumed.tiles_left.back() == 0);

    bare.tiles_left = 20;
    const Clock by_wall = clock_of(bare);
    CHECK(!by_wall.assumed);
    CHECK(by_wall.turn == 13);
    CHECK(by_wall.tiles_left[3] == 20);

    const Clock by_river = clock_of(position_of({.hand = "340m2346899p3347s", .discards = {.river = "123z"}}));
    CHECK(!by_river.assumed);
    CHECK(by_river.turn == 4);
    CHECK(by_river.tiles_left[4] == 56);
}

TEST_CASE("the tile on offer has passed nobody, unless an earlier copy has") {
    const auto passed_west = [](const char* east_river) {
        const Position table = position_of(
            {.hand = "123m456p789s1122z",
             .discards = {.river = "99p"},
             .opponents = {
                 {east, {.river = east_river}}, {west, {.river = "98p", .riichi = 0}}, {north, {.river = "88p"}}}});
        return settle(after(table, {SetOffer{east, "5m"}}), {}).worked_out[index_of(west)];
    };
    CHECK(passed_west("1p4m5m") == kinds_in(position_of({.hand = "4m"}).hand.tiles));
    CHECK(passed_west("1p5m5m") == kinds_in(position_of({.hand = "5m"}).hand.tiles));
}
