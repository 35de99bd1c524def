#include <catch2/catch_test_macros.hpp>

#include "mahjong/table/progress.hpp"
#include "mahjong/tiles/writing.hpp"
#include "script.hpp"
#include "support/tiles.hpp"

using namespace haisai;
using namespace haisai::mahjong;
using namespace haisai::testing;

namespace {

/// Tenpai on 1s and 4s, with pinfu.
constexpr std::string_view pinfu = "234m567p23678s99p";

std::string moves_of(const PositionText& text) { return moves_text(position_of(text)); }

std::string claims_on(std::string hand, std::string tile, Wind from = Wind::east, double tiles_left = 40) {
    return moves_of({.hand = std::move(hand), .tiles_left = tiles_left, .offer = OfferText{std::move(tile), from}});
}

}  // namespace

TEST_CASE("after a riichi is declared, only discards that keep tenpai are legal") {
    const Script declared = Script({{east, pinfu}}).draw(east, "1z").add(event::Reach{east});
    CHECK(declared.moves(east) == "discard 1z");
    CHECK(Script(declared).discard(east, "2m").refusal() == "riichi-without-tenpai");
    CHECK(Script({{east, "147m147p147s1234z"}}).riichi(east, "5z").refusal() == "riichi-far-from-tenpai");
}

TEST_CASE("exactly 1,000 points and exactly four live tiles will do for riichi") {
    const auto may = [](double score, double tiles_left, const Rules& rules = {}) {
        const ScoresText scores{25000, score, 25000, 25000};
        return moves_of({.hand = "234m567p23678s99p1z", .rules = rules, .scores = scores, .tiles_left = tiles_left})
            .contains("riichi");
    };
    CHECK(may(1000, 4));
    CHECK_FALSE(may(900, 4));
    CHECK_FALSE(may(1000, 3));
    CHECK(may(-500, 1, presets::m_league));
    CHECK_FALSE(may(25000, 0, presets::m_league));
    CHECK_FALSE(may(25000, 3, presets::ema_2016));
}

TEST_CASE("a closed kan leaves a hand closed") {
    CHECK(moves_of({.hand = "567p23678s99p1z(2222m)"}).contains("riichi 1z"));
    CHECK_FALSE(moves_of({.hand = "567p23678s99p1z[2222m]"}).contains("riichi"));
}

TEST_CASE("a riichi tile can be called or won on like any other") {
    const Script declared = Script({{south, pinfu}}).riichi(east, "4s");
    CHECK(declared.moves(south) == "win, chi 23s, pass");
    Script called = Script(declared).add(event::ReachAccepted{east});
    CHECK(called.moves(south) == "chi 23s, pass");
    called.claim(south, "23s");
    CHECK(called.referee().scores() == Deltas{24000, 25000, 25000, 25000});
    CHECK_FALSE(called.position(south).opponents[0].discards.ippatsu);
}

TEST_CASE("swap calls are banned by kind, and no chi leaves only banned discards") {
    CHECK(claims_on("1123444m[111p][999s]", "1m") == "pon 11m, pass");
    const Script called = Script({{south, "23405m123789p11z"}}).turns("2m").claim(south, "34m");
    CHECK(called.moves(south) == "discard 123789p1z");
    CHECK(Script(called).discard(south, "0m").refusal() == "swap-call");
    CHECK(Script({}).turns("2m").claim(south, "34m").discard(south, "5m").refusal() == "swap-call");
}

TEST_CASE("only the next player may chi") {
    CHECK(claims_on("12456m147p147s11z", "3m") == "chi 12m, chi 24m, chi 45m, pass");
    CHECK(claims_on("12456m147p147s11z", "3m", Wind::west).empty());
    CHECK(Script({}).turns("2m").claim(west, "34m").refusal() == "chi-from-wrong-seat");
}

TEST_CASE("no fifth kan, no kan on the last live tile, and no call on the last discard") {
    const OpponentText four_kans{.seat = Wind::west, .calls = "(1111z)(2222z)(3333z)(4444z)"};
    CHECK(moves_of({.hand = "1111m147p147s5567z", .tiles_left = 1}).contains("kan 1111m"));
    CHECK_FALSE(moves_of({.hand = "1111m147p147s5567z", .opponents = {four_kans}}).contains("kan"));
    CHECK_FALSE(moves_of({.hand = "1111m147p147s5567z", .tiles_left = 0}).contains("kan"));
    CHECK(claims_on("111m147p147s5567z", "1m", Wind::east, 1) == "pon 11m, kan 111m, pass");
    CHECK(claims_on("111m147p147s5567z", "1m", Wind::east, 0).empty());
}

TEST_CASE("a kan's tile can only be won on, and a closed kan's only for thirteen orphans") {
    const Script added = Script({{south, pinfu}})
                             .turns("9m1s")
                             .claim(north, "11s")
                             .discard(north, "9m")
                             .turns("888m")
                             .draw(north)
                             .kan(north, "1s");
    CHECK(added.position(south).offer->type == OfferType::added_kan);
    const auto on_closed_kan = [](std::string_view hand, const Rules& rules) {
        return Script({{south, hand}}, rules).draw(east).kan(east, "1111s");
    };
    CHECK(moves_of({.hand = std::string(pinfu), .offer = OfferText{"4s", Wind::east, OfferType::added_kan}}) ==
          "win, pass");
    CHECK(on_closed_kan("19m19p99s1234567z", presets::mahjong_soul).moves(south) == "win, pass");
    CHECK(on_closed_kan("19m19p99s1234567z", {}).win(south).refusal() == "robbing-closed-kan");
    CHECK(on_closed_kan(pinfu, presets::mahjong_soul).moves(south).empty());
}

TEST_CASE("a call with the red five and one without are two moves") {
    CHECK(claims_on("055p147m147s1234z", "5p", Wind::west) == "pon 05p, pon 55p, kan 055p, pass");
    CHECK(claims_on("056p147m147s1234z", "7p") == "chi 06p, chi 56p, pass");
}

TEST_CASE("a tile that both wins and allows riichi offers both, and the plain discards") {
    CHECK(moves_of({.hand = "234m567p23678s99p4s", .tiles_left = 40}) ==
          "win, discard 234m5679p234678s, riichi 234m5679p234678s");
}

TEST_CASE("in riichi there is one discard, and a kan that keeps the wait") {
    const DiscardsText riichi{.river = "1z", .riichi = 0};
    CHECK(moves_of({.hand = "66777m55789p123s7m", .discards = riichi}) == "discard 7m, kan 7777m");
    CHECK(moves_of({.hand = "3335666s555777z3s", .discards = riichi, .rules = presets::m_league}) == "discard 3s");
    CHECK(Script({{east, pinfu}}).riichi(east, "1z").turns("9p").claim(east, "99p").refusal() == "call-in-riichi");
}

TEST_CASE("a passed tile that completes the shape is furiten until the player's own discard, yaku or not") {
    // 1s gives no yaku, and 4s tanyao.
    Script script = Script({{north, "222m567p23678s88p"}}).turns("1s4s");
    CHECK(script.moves(north).empty());
    CHECK(Script(script).win(north).refusal() == "win-in-furiten");
    CHECK(Script(script).turns("9m").draw(north, "4s").moves(north).starts_with("win"));
    CHECK(script.turns("99m4s").moves(north) == "win, pass");
    CHECK(Script({{north, "222m567p23678s88p"}}).turns("1s").win(north).refusal() == "win-without-yaku");
}

TEST_CASE("an added kan's tile that is let pass is furiten too") {
    Script script = Script({{north, pinfu}}).turns("1s").claim(south, "11s").discard(south, "9m").turns("888m");
    script.draw(south).kan(south, "1s");
    CHECK(script.moves(north) == "win, pass");
    CHECK(script.turns("4s").moves(north).empty());
}

TEST_CASE("a wait in the player's own river, or passed in riichi, bars ron for good") {
    CHECK(Script({{east, pinfu}}).turns("1s999m8m4s").moves(east).empty());
    CHECK(
        Script({{east, pinfu}}).turns("1s").claim(west, "11s").discard(west, "9m").turns("88m4s").moves(east).empty());
    CHECK(Script({{east, pinfu}}).riichi(east, "1z").turns("1s999m4s").moves(east).empty());
}

TEST_CASE("robbing a kan keeps ippatsu, and turns no indicator") {
    Script script = Script({{south, pinfu}}).turns("1s").claim(west, "11s").discard(west, "9m").turns("88m");
    script.riichi(south, "9m").draw(west).kan(west, "1s");
    CHECK(Script(script).dora("8p").win(south).dora_held() == 0);
    CHECK(Script(script).win(south).yaku() == "riichi ippatsu chankan pinfu");
    CHECK(Script(script).turns("7m").turns("77m").draw(south, "4s").win(south).yaku() == "riichi menzen-tsumo pinfu");
}

TEST_CASE("the first go-round gives double riichi, tenhou, chiihou and renhou, until a call breaks it") {
    CHECK(Script({{east, pinfu}}).riichi(east, "1z").turns("4s").win(east).yaku() == "double-riichi ippatsu pinfu");
    CHECK(Script({{east, pinfu}}).draw(east, "4s").win(east).yaku() == "tenhou");
    CHECK(Script({{south, pinfu}}).turns("9m").draw(south, "4s").win(south).yaku() == "chiihou");
    const Script broken = Script({{west, pinfu}}).turns("9m").claim(south, "99m").discard(south, "8m");
    CHECK(Script(broken).draw(west, "4s").win(west).yaku() == "menzen-tsumo pinfu");
    CHECK(Script(broken).riichi(west, "1z").turns("4s").win(west).yaku() == "riichi ippatsu pinfu");
    CHECK(Script({{west, pinfu}}).turns("4s").win(west).yaku() == "pinfu");
    CHECK(Script({{west, pinfu}}, presets::ema_2025).turns("4s").win(west).record().deltas ==
          Deltas{-8000, 0, 8000, 0});
    CHECK(
        Script({{east, "19m19p19s1234567z"}}, presets::mahjong_soul).draw(east, "1m").win(east).record().deltas[east] ==
        144000);
    CHECK(
        Script({{east, "119m19p19s123456z"}}, presets::mahjong_soul).draw(east, "7z").win(east).record().deltas[east] ==
        144000);
}

TEST_CASE("the last tile and a replacement are yaku, but not both") {
    CHECK(Script({{south, pinfu}}).play_until(1, "14s").draw(south, "4s").win(south).yaku() ==
          "menzen-tsumo haitei pinfu");
    CHECK(Script({{west, pinfu}}).play_until(1, "14s").turns("4s").win(west).yaku() == "houtei pinfu");
    Script script = Script({{east, "999m567p23678s99p"}}).play_until(2, "14s9m").draw(east, "9m").kan(east, "9999m");
    CHECK(script.draw(east, "4s").win(east).yaku() == "menzen-tsumo rinshan");
}

TEST_CASE("an open kan's indicator counts from the discard, wherever its event stands") {
    const auto open_kan = [](const Rules& rules) {
        return Script({{south, "999m567p23678s99p"}, {west, "234m567p23678s88p"}}, rules)
            .turns("9m")
            .claim(south, "999m");
    };
    const Script drawn = open_kan({}).draw(south, "4s").dora("6p");
    CHECK(write_tiles(drawn.position(south).indicators) == "4z");
    CHECK(Script(drawn).win(south).dora_held() == 0);
    CHECK(write_tiles(Script(drawn).discard(south, "4s").position(west).indicators) == "4z6p");
    CHECK(Script(drawn).discard(south, "4s").win(west).dora_held() == 1);
    CHECK(open_kan({}).draw(south, "4s").discard(south, "4s").win(west).dora("6p").dora_held() == 1);
    CHECK(open_kan(presets::m_league).dora("6p").draw(south, "4s").win(south).dora_held() == 1);
    CHECK(Script(drawn).dora("1p").refusal() == "dora-without-kan");
}

TEST_CASE("a position has all that its player knows") {
    Script script({{south, "1455m234p78s11z56z"}}, {}, {.bakaze = Wind::south, .kyoku = 1, .honba = 2, .kyotaku = 1});
    script.turns("9m9p").draw(west).discard(west, "0m").claim(south, "55m");
    const PositionText text = write_position(script.position(south));
    CHECK(text.hand == "14m234p78s1156z[055m]");
    CHECK(text.just_called == "0m");
    CHECK((text.honba == 2 && text.sticks == 1 && text.tiles_left == 67 && text.round == Wind::south));
    CHECK(text.discards.claims.at(0).from == Wind::west);
    CHECK(text.opponents.at(0).discards.tsumogiri == std::vector{0.0});
    CHECK(text.opponents.at(0).discards.passed == "9p0m");
    CHECK(text.opponents.at(1).discards.tsumogiri.empty());
    CHECK(text.opponents.at(1).discards.called == std::vector{0.0});
    CHECK(script.referee().position(west).error().reason == "hand-is-hidden");
}

TEST_CASE("the tiles left are worked out from the rivers that are given") {
    const auto left = [](const PositionText& text) { return tiles_left_of(position_of(text)); };
    CHECK(left({.hand = "234m567p23678s99p1z"}) == 68);
    CHECK(left({.hand = "234m567p23678s99p1z", .opponents = {{Wind::west, {.river = "123z"}}}}) == 56);
    CHECK(left({.hand = std::string(pinfu),
                .opponents = {{Wind::west, {.river = "123z"}}},
                .offer = OfferText{"3z", Wind::west}}) == 59);
}

TEST_CASE("a table that can't be is refused") {
    const auto refusal = [](const PositionText& text) { return read_position(text).error().reason; };
    const std::string hand(pinfu);
    CHECK(refusal({.hand = hand, .offer = OfferText{"1z", Wind::south}}) == "offer-from-self");
    CHECK(refusal({.hand = hand + "1z", .offer = OfferText{"1z", Wind::east}}) == "needs-a-discard");
    CHECK(refusal({.hand = hand, .seen = "99p", .offer = OfferText{"9p", Wind::east}}) == "fifth-copy");
    CHECK(
        refusal({.hand = hand, .opponents = {{Wind::east, {.river = "12z"}}}, .offer = OfferText{"1z", Wind::east}}) ==
        "offer-not-last-discard");
    CHECK(refusal({.hand = hand + "1z", .just_called = "1z"}) == "no-call-just-made");
    CHECK(refusal({.hand = hand + "1z", .replacement = true}) == "replacement-without-kan");
    CHECK(refusal({.hand = hand, .declaring = true}) == "nothing-to-declare");
    CHECK(refusal({.hand = "1z[123m]", .discards = {.claims = {{0, Wind::west, "1m"}}}}) == "claim-without-call");
    CHECK(refusal({.hand = hand, .discards = {.tsumogiri = {0}}}) == "tsumogiri-outside-river");
    CHECK(refusal({.hand = hand, .tiles_left = 71}) == "number-out-of-range");
    CHECK(refusal({.hand = hand, .rules = {.riichi_needs_tiles = 5}}) == "number-out-of-range");
}
