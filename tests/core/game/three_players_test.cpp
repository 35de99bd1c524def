#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <set>

#include "mahjong/table/position_text.hpp"
#include "script.hpp"
#include "support/tiles.hpp"

using namespace haisai;
using namespace haisai::mahjong;
using namespace haisai::testing;

namespace {

constexpr Rules three = presets::tenhou_3;
/// Pinfu on 6s and 9s.
constexpr std::string_view pinfu_of_three = "99m234567p23478s";
/// A single wait on north, with no yaku of its own.
constexpr std::string_view on_north = "111m234567p234s4z";

BySeat<int> paid(int han, int fu, Wind winner, Wind from, int honba, int sticks, const Rules& rules = three) {
    return pay_alone(winner, from, base_points(han, fu, 0, rules), honba, sticks, rules);
}

Script& pull(Script& script, int player) { return script.add(event::Nukidora{player}); }

std::string refusal_of(PositionText text) {
    text.rules = three;
    const auto read = read_position(text);
    return read ? "" : read.error().reason + " " + read.error().field;
}

}  // namespace

TEST_CASE("three players' wall has 108 tiles and 55 draws, and 1m and 9m point at each other") {
    CHECK(wall_size_of(three) == 108);
    CHECK(live_wall_of(three) == 55);
    CHECK(live_wall_of({}) == 70);
    CHECK(dora_of(tile_of("1m").kind(), three) == tile_of("9m").kind());
    CHECK(dora_of(tile_of("9m").kind(), three) == tile_of("1m").kind());
    CHECK(indicator_of(tile_of("9m").kind(), three) == tile_of("1m").kind());

    const SeededWall wall(1, 0, 0, three);
    KnownTiles tiles;
    for (int place = 0; place < wall.size(); ++place) tiles.add(wall[place]);
    CHECK(kinds_with(tiles.counts, copies_per_kind) == kinds_in_wall(three));
    CHECK(tiles.reds == std::array<std::uint8_t, 3>{0, 1, 1});
    std::set<int> dead;
    for (int nth = 0; nth < 8; ++nth) dead.insert(wall.replacement(nth));
    for (int nth = 0; nth < 5; ++nth) dead.insert({wall.indicator(nth), wall.ura(nth)});
    CHECK(dead.size() == 18);
    CHECK(*dead.begin() > wall.draw(live_wall_of(three) - 8 - 1));
}

TEST_CASE("three players pay with tsumo loss, and 200 a honba") {
    using enum Wind;
    CHECK(paid(1, 30, south, west, 0, 0) == BySeat<int>{0, 1000, -1000});
    CHECK(paid(1, 30, south, south, 0, 0) == BySeat<int>{-500, 800, -300});
    CHECK(paid(3, 30, south, west, 1, 0) == BySeat<int>{0, 4100, -4100});
    CHECK(paid(3, 30, south, south, 1, 1) == BySeat<int>{-2100, 4200, -1100});
    CHECK(paid(2, 20, east, east, 0, 1) == BySeat<int>{2400, -700, -700});
    CHECK(paid(3, 25, east, west, 2, 0) == BySeat<int>{5200, 0, -5200});
    CHECK(paid(4, 30, south, west, 0, 0) == BySeat<int>{0, 7700, -7700});
    CHECK(paid(4, 40, south, south, 0, 0) == BySeat<int>{-4000, 6000, -2000});
    CHECK(paid(5, 30, east, east, 3, 2) == BySeat<int>{10600, -4300, -4300});
    CHECK(paid(6, 40, south, south, 2, 1) == BySeat<int>{-6200, 10400, -3200});
    CHECK(paid(13, 30, south, south, 0, 0) == BySeat<int>{-16000, 24000, -8000});
    CHECK(paid(13, 30, east, east, 1, 0) == BySeat<int>{32200, -16100, -16100});

    Rules sharing = three;
    sharing.tsumo_loss = false;
    CHECK(paid(1, 30, south, south, 0, 0, sharing) == BySeat<int>{-700, 1200, -500});
    CHECK(paid(5, 30, south, south, 1, 0, sharing) == BySeat<int>{-5100, 8200, -3100});
    CHECK(paid(5, 30, east, east, 0, 0, sharing) == BySeat<int>{12000, -6000, -6000});

    CHECK(pay_tenpai({true, false, false}, three) == BySeat<int>{2000, -1000, -1000});
    CHECK(pay_tenpai({true, false, true}, three) == BySeat<int>{1000, -2000, 1000});
    CHECK(pay_tenpai({true, true, true}, three) == BySeat<int>{});
}

TEST_CASE("a pulled north is a dora, and its replacement is rinshan") {
    const auto [indicator, dora] = GENERATE(std::pair("1z", 1), std::pair("3z", 2), std::pair("8p", 1));
    Script script({{south, pinfu_of_three}}, three, {.dora_marker = tile_of(indicator)});
    script.turns("1p").draw(south, "4z");
    CHECK(script.moves(south).ends_with("north"));
    pull(script, south).draw(south, "6s");
    CHECK(script.position(south).tiles_left == 52);
    CHECK(script.position(south).indicators.size() == 1);
    script.win(south);
    CHECK(script.yaku() == "menzen-tsumo rinshan pinfu");
    CHECK(script.dora_held() == dora);
    CHECK(script.record().deltas.size() == 3);
}

TEST_CASE("a ron on a pulled north needs a yaku, is no chankan, and keeps ippatsu") {
    Script silent({{south, on_north}}, three);
    pull(silent.draw(east), east);
    CHECK(silent.moves(south).empty());

    Script script({{south, on_north}}, three);
    script.turns("1p9p9s2z").riichi(south, "3z").draw(west);
    pull(script, west);
    CHECK(script.moves(south) == "win, pass");
    CHECK(Script(script).win(south).yaku() == "riichi ippatsu");

    script.draw(west).discard(west, "1s").turns("4z");
    CHECK_FALSE(script.position(south).discards.ippatsu);
    CHECK(script.moves(south).empty());
}

TEST_CASE("a north is pulled only after a draw, with a live tile left, and in riichi only as it is drawn") {
    Script after_pon({{west, "19m19p1199s12344z"}}, three);
    CHECK(pull(after_pon.turns("1s").claim(west, "11s"), west).refusal() == "discard-comes-next");

    Script last({}, three);
    CHECK(pull(last.play_until(1, "4z").draw(east), east).refusal() == "north-on-last-tile");

    Script in_riichi({{south, on_north}}, three);
    in_riichi.turns("1p").riichi(south, "3z").turns("9p9s").draw(south, "2z");
    CHECK(pull(in_riichi, south).refusal() == "north-not-just-drawn");

    Script of_four({});
    CHECK(pull(of_four.draw(east), east).refusal() == "no-north-to-pull");
}

TEST_CASE("an open kan's indicator is turned between a pull and its replacement") {
    Script script({{west, "19m19p111s123444z"}}, three, {.dora_marker = tile_of("5z")});
    pull(script.turns("1s").claim(west, "111s").draw(west, "5p"), west);
    CHECK(script.referee().round().indicators_at_replacement() == 2);
    CHECK(script.dora("6z").draw(west, "6p").position(west).indicators.size() == 2);
}

TEST_CASE("three players have no chi, no 2m to 8m, and no abort on winds or riichi") {
    CHECK(Script({{south, pinfu_of_three}}, three).turns("1s").moves(south).empty());
    CHECK(Script({}, three).turns("1s").claim(south, "23s").refusal() == "chi-of-three");
    CHECK(Script({}, three).turns("5m").refusal() == "tile-not-in-wall");
    CHECK(Script({}, three).turns("1111z").draw(south).refusal().empty());
    CHECK(Script({}, three).riichi(east, "1p").riichi(south, "2p").riichi(west, "3p").draw(east).refusal().empty());
    CHECK(Script({}, three).draw(north).refusal() == "event-out-of-range");
    CHECK(Script({}, three, {.scores = Deltas{1, 2, 3, 4}}).refusal() == "wrong-length");
}

TEST_CASE("a position of three players says what can't be in it") {
    const std::string hand(pinfu_of_three);
    CHECK(refusal_of({.hand = hand, .discards = {.norths = 4}, .scores = ScoresText{1, 2, 3}}).empty());
    CHECK(refusal_of({.hand = "5m" + hand}) == "tile-not-in-wall hand");
    CHECK(refusal_of({.hand = hand, .dora = "2m"}) == "tile-not-in-wall dora");
    CHECK(refusal_of({.hand = hand, .offer = OfferText{"8m", Wind::east}}) == "tile-not-in-wall offer.tile");
    CHECK(refusal_of({.hand = "99m234p23478s[567p]"}) == "chi-of-three hand");
    CHECK(refusal_of({.hand = hand, .seat = Wind::north}) == "no-north-seat seat");
    CHECK(refusal_of({.hand = hand, .scores = ScoresText{1, 2, 3, 4}}) == "no-north-seat scores.N");
    CHECK(refusal_of({.hand = hand + "4z", .discards = {.norths = 4}}) == "fifth-copy norths");
    CHECK(refusal_of({.hand = hand, .tiles_left = 56}) == "number-out-of-range tilesLeft");
    CHECK(read_position({.hand = hand, .discards = {.norths = 1}}).error().reason == "no-north-to-pull");
    CHECK(read_position({.hand = hand, .scores = ScoresText{1, 2, 3}}).error().reason == "missing-key");
}

TEST_CASE("a game of three has three rounds a wind, and ends at 40,000") {
    const auto after = [](int round_index, const Deltas& scores, bool dealer_holds) {
        return after_round({round_index, round_index % 3, 0, 0, scores}, Ending::ron, dealer_holds, three);
    };
    const Deltas level{39000, 33000, 33000};
    const Books south_1 = after(2, level, false);
    CHECK((south_1.wind() == Wind::south && south_1.number() == 1 && south_1.dealer == 0));
    CHECK_FALSE(after(5, level, false).is_over);
    CHECK(after(5, {40000, 33000, 32000}, false).is_over);
    CHECK(after(5, {32000, 33000, 40000}, true).is_over);
    CHECK_FALSE(after(5, {33000, 33000, 39000}, true).is_over);
    CHECK_FALSE(after(7, level, false).is_over);
    CHECK(after(8, level, false).is_over);

    const auto points = [](const Rules& rules) {
        std::vector<double> all;
        for (const Standing each : standings_of({.scores = {50000, 35000, 20000}}, rules)) all.push_back(each.points);
        return all;
    };
    CHECK(points(three) == std::vector<double>{45, -5, -40});
    CHECK(points(presets::mahjong_soul_3) == std::vector<double>{30, 0, -30});
}
