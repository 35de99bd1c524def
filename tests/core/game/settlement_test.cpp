#include <catch2/catch_test_macros.hpp>

#include "script.hpp"
#include "support/tiles.hpp"

using namespace haisai;
using namespace haisai::mahjong;
using namespace haisai::testing;

namespace {

/// Each wins 1,000 points on 4s, or 1,500 as the dealer.
constexpr std::string_view first_pinfu = "234m567p23678s99p";
constexpr std::string_view second_pinfu = "123m123p23789s88m";
constexpr std::string_view third_pinfu = "567m789p56s11m234p";
constexpr std::string_view noten = "147m147p147s1235z";

/// West calls the three dragons, the last from North, and waits on 2z.
Script big_three_dragons(const Rules& rules, std::string_view hand = "556677z123m2z789p") {
    Script script({{west, hand}}, rules, {.honba = 2});
    script.turns("5z").claim(west, "55z").discard(west, "7p").turns("9m6z").claim(west, "66z").discard(west, "8p");
    return script.turns("7z").claim(west, "77z").discard(west, "9p");
}

Script four_kans(int last, const Rules& rules = {}, int tiles_left = max_live_wall) {
    Script script({}, rules);
    script.play_until(tiles_left, "123z5z")
        .draw(east)
        .kan(east, "1111z")
        .draw(east)
        .kan(east, "2222z")
        .draw(east)
        .kan(east, "3333z")
        .draw(east);
    if (last != east) script.discard(east, "9s").draw(last);
    return script.kan(last, "5555z").draw(last).discard(last, "1s");
}

event::StartKyoku hidden_deal(event::StartKyoku start = {}) {
    start.tehais.resize(Rules{}.players);
    return start;
}

Books after(int round_index, const Deltas& scores, Ending ending, bool dealer_holds, const Rules& rules = {}) {
    return after_round({round_index, round_index % rules.players, 0, 0, scores}, ending, dealer_holds, rules);
}

std::vector<double> points_of(const Books& books, const Rules& rules) {
    std::vector<double> points;
    for (const Standing standing : standings_of(books, rules)) points.push_back(standing.points);
    return points;
}

}  // namespace

TEST_CASE("a win takes the honba and the sticks") {
    const event::StartKyoku start{.honba = 2, .kyotaku = 1};
    CHECK(Script({{south, first_pinfu}}, {}, start).turns("4s").win(south).record().deltas ==
          Deltas{-1600, 2600, 0, 0});
    Script tsumo = Script({{south, first_pinfu}}, {}, start).turns("9999m8m").draw(south, "4s").win(south).end_round();
    CHECK(tsumo.record().deltas == Deltas{-900, 3100, -600, -600});
    const Books& next = tsumo.referee().books();
    CHECK((next.dealer == south && next.honba == 0 && next.sticks == 0));
}

TEST_CASE("a liable player pays a tsumo alone, and half a ron") {
    CHECK(big_three_dragons({}).turns("9m2z").win(west).record().deltas == Deltas{-16000, 0, 32600, -16600});
    CHECK(big_three_dragons({}).turns("2z").win(west).record().deltas == Deltas{0, 0, 32600, -32600});
    CHECK(big_three_dragons(presets::ema_2025).turns("9m2z").win(west).record().deltas ==
          Deltas{-16600, 0, 32600, -16000});
    const Script tsumo = big_three_dragons({}).turns("988m").draw(west, "2z").win(west);
    CHECK(tsumo.record().deltas == Deltas{0, 0, 32600, -32600});
    CHECK(tsumo.record().wins[0].liable == north);
}

TEST_CASE("liability covers every yakuman on Tenhou, and only its own on Mahjong Soul") {
    const auto all_honours = [](const Rules& rules) {
        return big_three_dragons(rules, "556677z1112z789p").turns("988m").draw(west, "2z").win(west).record().deltas;
    };
    CHECK(all_honours({}) == Deltas{0, 0, 64600, -64600});
    CHECK(all_honours(presets::mahjong_soul) == Deltas{-16000, -8000, 64600, -40600});
}

TEST_CASE("feeding the fourth kan is a liability in M.League alone") {
    const auto fed = [](const Rules& rules) {
        Script script({{south, "111m222p333s888s1z"}}, rules);
        script.turns("9m")
            .draw(south, "1m")
            .kan(south, "1111m")
            .draw(south, "2p")
            .kan(south, "2222p")
            .draw(south, "3s")
            .kan(south, "3333s");
        return script.turns("9m8s").claim(south, "888s").draw(south, "1z").win(south).record().deltas;
    };
    CHECK(fed(presets::m_league) == Deltas{0, 32000, -32000, 0});
    CHECK(fed({}) == Deltas{-16000, 32000, -8000, -8000});
}

TEST_CASE("a riichi tile that is won on costs no stick, and leaves no riichi behind") {
    const Script script = Script({{south, first_pinfu}}).riichi(east, "4s").win(south).end_round();
    CHECK(script.referee().scores() == Deltas{24000, 26000, 25000, 25000});
    CHECK_FALSE(script.position(south).opponents[0].discards.riichi);
    CHECK(script.moves(south).empty());
}

TEST_CASE("in a double ron the nearest takes honba and sticks, and the dealer repeats even as second winner") {
    const auto offered = [](const Rules& rules) {
        Script script({{east, first_pinfu}, {north, second_pinfu}}, rules, {.honba = 1, .kyotaku = 1});
        return script.turns("9999m").riichi(east, "1z").turns("4s");
    };
    for (const Script& both :
         {offered({}).win(north).win(east).end_round(), offered({}).win(east).win(north).end_round()}) {
        CHECK(both.record().deltas == Deltas{5800, -7100, 0, 3300});
        CHECK((both.referee().books().dealer == east && both.referee().books().honba == 2));
    }
    CHECK(offered(presets::ema_2025).win(north).win(east).record().deltas == Deltas{7100, -7400, 0, 2300});
    CHECK(offered(presets::m_league).win(north).win(east).refusal() == "too-many-winners");
}

TEST_CASE("three winners abort the round on Tenhou, on the last tile too") {
    const auto offered = [](const Rules& rules, int tiles_left) {
        return Script({{east, first_pinfu}, {west, second_pinfu}, {north, third_pinfu}}, rules)
            .play_until(tiles_left, "147s")
            .turns("4s");
    };
    CHECK(offered({}, 1).end_in_draw("sanchaho").record().ending == Ending::triple_ron);
    CHECK(offered({}, 1).end_in_draw().record().ending == Ending::exhaustive_draw);
    CHECK(offered({}, 65).end_in_draw().record().ending == Ending::triple_ron);
    CHECK(offered({}, 65).win(west).win(north).win(east).refusal() == "too-many-winners");
    CHECK(offered(presets::mahjong_soul, 65).win(west).win(north).win(east).record().deltas ==
          Deltas{1500, -3500, 1000, 1000});
    CHECK(Script({{south, noten}}).turns("4s").end_in_draw("sanchaho").refusal() == "no-cause-for-draw");
}

TEST_CASE("an abort repeats the dealer, adds a honba and keeps the sticks") {
    Script riichi = Script({}).riichi(east, "1m").riichi(south, "2m").riichi(west, "3m").riichi(north, "4m");
    CHECK(Script(riichi).draw(east).refusal() == "round-is-drawn");
    const Books& next = riichi.end_in_draw().end_round().referee().books();
    CHECK(riichi.record().ending == Ending::four_riichi);
    CHECK((next.round_index == 0 && next.honba == 1 && next.sticks == 4));
    CHECK(Script({}).turns("2222z").end_in_draw().record().ending == Ending::four_winds);
    CHECK(Script({}).turns("5555z").end_in_draw().refusal() == "no-cause-for-draw");
    CHECK(Script({}, presets::m_league).turns("2222z").end_in_draw().refusal() == "no-cause-for-draw");
    const Script nine = Script({{east, "19m19p19s12z23456m"}}).draw(east, "3z");
    CHECK(nine.moves(east).ends_with("nine-terminals"));
    CHECK(Script(nine).end_in_draw().record().ending == Ending::nine_terminals);
    CHECK(Script({{east, "19m19p19s12z23456m"}}).draw(east, "2z").end_in_draw().refusal() == "no-nine-terminals");
}

TEST_CASE("four kans abort once the discard passes, unless one player has them all") {
    CHECK(four_kans(south).end_in_draw().record().ending == Ending::four_kans);
    CHECK(four_kans(south).claim(west, "11s").refusal() == "call-on-last-discard");
    CHECK(four_kans(south, {}, 6).end_in_draw().record().ending == Ending::four_kans);
    CHECK(four_kans(east).end_in_draw().refusal() == "no-cause-for-draw");
    CHECK(four_kans(south, presets::m_league).draw(west).kan(west, "6666z").refusal() == "fifth-kan");
}

TEST_CASE("at an exhaustive draw the noten players pay 3,000, and the deal follows the dealer's tenpai") {
    const auto drawn = [](std::string_view dealer, std::string_view next, const Rules& rules = {}) {
        Script script({{east, dealer}, {south, next}, {west, "258m258p258s1235z"}, {north, "369m369p369s1267z"}},
                      rules);
        return script.play_until(0).end_in_draw().end_round();
    };
    CHECK(drawn(first_pinfu, noten).record().deltas == Deltas{3000, -1000, -1000, -1000});
    CHECK(drawn(first_pinfu, noten).referee().books().dealer == east);
    CHECK(drawn(first_pinfu, second_pinfu).record().deltas == Deltas{1500, 1500, -1500, -1500});
    const Books passed = drawn(noten, first_pinfu).referee().books();
    CHECK((passed.dealer == south && passed.honba == 1));
    // A fifth 7s is no wait.
    CHECK(drawn("123m456p111s7777s", "147m147p14s12355z").record().deltas == Deltas{0, 0, 0, 0});
}

TEST_CASE("several players can have nagashi mangan, and the sticks stay") {
    const auto drawn = [](const Rules& rules) {
        return Script({}, rules, {.honba = 1, .kyotaku = 1}).play_until(0, "", 0b0011).end_in_draw().end_round();
    };
    CHECK(drawn({}).record().deltas == Deltas{8000, 4000, -6000, -6000});
    const Books next = drawn({}).referee().books();
    CHECK((next.dealer == south && next.honba == 2 && next.sticks == 1));
    CHECK(drawn(presets::m_league).record().ending == Ending::exhaustive_draw);
    Script called =
        Script({}).turns("9m").claim(south, "99m").discard(south, "1z").play_until(0, "", 0b0011).end_in_draw();
    CHECK(called.record().deltas == Deltas{-4000, 8000, -2000, -2000});
}

TEST_CASE("a game ends by bust, by its last round, or by the last dealer's stop") {
    constexpr int south_4 = 7;
    const Deltas close{26000, 25000, 25000, 24000};
    const Deltas dealer_leads{20000, 25000, 25000, 30000};
    CHECK(after(0, {-100, 50100, 25000, 25000}, Ending::ron, false).is_over);
    CHECK_FALSE(after(0, {0, 50000, 25000, 25000}, Ending::ron, false).is_over);
    CHECK_FALSE(after(0, {-100, 50100, 25000, 25000}, Ending::ron, false, presets::m_league).is_over);
    CHECK(after(south_4, dealer_leads, Ending::ron, false).is_over);
    CHECK(after(south_4, dealer_leads, Ending::tsumo, true).is_over);
    CHECK(after(south_4, dealer_leads, Ending::exhaustive_draw, true).is_over);
    CHECK_FALSE(after(south_4, dealer_leads, Ending::four_winds, false).is_over);
    CHECK_FALSE(after(south_4, dealer_leads, Ending::tsumo, true, presets::m_league).is_over);
    CHECK_FALSE(after(south_4, {30000, 20000, 20000, 30000}, Ending::tsumo, true).is_over);
    CHECK_FALSE(after(south_4, close, Ending::ron, false).is_over);
    CHECK(after(south_4, close, Ending::ron, false, presets::m_league).is_over);
    CHECK(after(3, dealer_leads, Ending::ron, false, {.length = GameLength::east}).is_over);
    CHECK_FALSE(after(3, dealer_leads, Ending::ron, false).is_over);
}

TEST_CASE("the extension ends at 30,000, and West 4 only when the deal passes") {
    const Deltas close{26000, 25000, 25000, 24000};
    CHECK(after(8, {20000, 30000, 25000, 25000}, Ending::ron, false).is_over);
    CHECK_FALSE(after(8, {20000, 30000, 25000, 25000}, Ending::exhaustive_draw, true).is_over);
    CHECK_FALSE(after(11, close, Ending::ron, true).is_over);
    CHECK(after(11, close, Ending::ron, false).is_over);
}

TEST_CASE("ties go by the seats of East 1, or are split, and the leftover sticks go to first place") {
    // In South 2 player 0 deals, so player 3 dealt East 1.
    const Books books{.round_index = 5, .dealer = 0, .sticks = 1, .scores = {30000, 20000, 19000, 30000}};
    CHECK(final_scores(books, {}) == Deltas{30000, 20000, 19000, 31000});
    CHECK(points_of(books, {}) == std::vector{10.0, -20.0, -31.0, 41.0});
    CHECK(points_of(books, presets::mahjong_soul) == std::vector{10.0, -10.0, -21.0, 21.0});
    CHECK(points_of(books, presets::m_league) == std::vector{30.5, -20.0, -41.0, 30.5});
    CHECK(standings_of(books, presets::m_league)[0].place == 1);
    CHECK(final_scores(books, presets::wrc) == books.scores);
    CHECK(final_scores({.sticks = 1, .scores = {9000, 30000, 30000, 30000}}, presets::m_league) ==
          Deltas{9000, 30400, 30300, 30300});
}

TEST_CASE("a log may go on where a tenpai dealer would have stopped, and the difference is noted") {
    Script script({{east, first_pinfu}, {south, noten}, {west, "258m258p258s1235z"}, {north, "369m369p369s1267z"}}, {},
                  {.bakaze = Wind::south, .kyoku = 4, .oya = east, .scores = Deltas{40000, 20000, 20000, 20000}});
    script.play_until(0).end_in_draw().end_round();
    CHECK(script.referee().standings());
    const Referee& referee = script.add(hidden_deal()).referee();
    CHECK(referee.books().honba == 1);
    REQUIRE(referee.differences().size() == 1);
    CHECK(referee.differences()[0].subject == Difference::Subject::game_over);
}

TEST_CASE("after a bust the leftover sticks go to first place once") {
    Script script({{east, first_pinfu}, {south, noten}, {west, "258m258p258s1235z"}, {north, "369m369p369s1267z"}}, {},
                  {.kyotaku = 2, .scores = Deltas{47500, 500, 25000, 25000}});
    script.play_until(0).end_in_draw();
    Referee unclosed = script.referee();
    CHECK_FALSE(unclosed.apply(hidden_deal()));
    CHECK(unclosed.apply(event::EndKyoku{}));
    CHECK(unclosed.scores() == script.end_round().referee().scores());
    CHECK(script.referee().scores() == Deltas{52500, -500, 24000, 24000});
    CHECK(Script(script).add(hidden_deal()).refusal() == "game-is-over");
    CHECK(script.add(event::EndGame{}).referee().scores() == Deltas{52500, -500, 24000, 24000});
}

TEST_CASE("where a log differs from the referee, the log stands and the difference is listed") {
    const Deltas logged{-2000, 2000, 0, 0};
    Script script = Script({{south, first_pinfu}}).turns("4s").add(event::Hora{south, east, {}, logged}).end_round();
    script.add(hidden_deal({.honba = 3}));
    CHECK(script.referee().scores() == Deltas{23000, 27000, 25000, 25000});
    const auto& differences = script.referee().differences();
    REQUIRE(differences.size() == 2);
    CHECK((differences[0].event == 4 && differences[0].worked_out == std::vector{-1000, 1000, 0, 0}));
    CHECK((differences[1].subject == Difference::Subject::honba && differences[1].round == 1));

    const Script hidden = Script({}).turns("4s").add(event::Hora{south, east, {}, logged});
    CHECK((hidden.record().deltas == logged && hidden.referee().differences().empty()));
    CHECK(Script({}).turns("4s").win(south).record().is_unknown);
    const Script drawn =
        Script({}).play_until(0).add(event::Ryukyoku{.deltas = Deltas{3000, -1000, -1000, -1000}}).end_round();
    CHECK(drawn.referee().books().dealer == east);
}

TEST_CASE("an illegal event is refused with its cause and place") {
    CHECK(Script({}).draw(south).refusal() == "out-of-turn");
    CHECK(Script({}).draw(east).draw(east).refusal() == "out-of-turn");
    CHECK(Script({}).draw(4).refusal() == "event-out-of-range");
    CHECK(Script({{east, first_pinfu}}).draw(east, "1z").discard(east, "2z").refusal() == "move-tiles-not-held");
    CHECK(Script({{east, first_pinfu}}).draw(east, "1z").add(event::Dahai{east, tile_of("2m"), true}).refusal() ==
          "not-the-drawn-tile");
    CHECK(Script({{east, first_pinfu}}).draw(east, "1z").win(east).refusal() == "win-not-complete");
    CHECK(Script({}).turns("1111m").turns("1m").refusal() == "fifth-copy");
    CHECK(Script({}).turns("1m").claim(south, "24m").refusal() == "no-such-call");
    CHECK(Script({}).draw(east).kan(east, "1m").refusal() == "no-such-call");
    CHECK(Script({}).turns("1m").end_round().refusal() == "round-not-over");
    const auto refused = replay({{event::StartGame{}, hidden_deal(), event::Tsumo{2}}});
    CHECK((refused.error().code == ErrorCode::illegal_move && refused.error().field == "events[2]"));
}
