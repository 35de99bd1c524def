#include <catch2/catch_test_macros.hpp>

#include "mahjong/shape/nine_terminals.hpp"
#include "mahjong/shape/riichi_kan.hpp"
#include "mahjong/table/rule_presets.hpp"
#include "support/tiles.hpp"

using namespace haisai::mahjong;
using namespace haisai::testing;

namespace {

RiichiKan only_kan(const char* hand) {
    const auto kans = riichi_kans(hand_of(hand), {}).value();
    REQUIRE(kans.size() == 1);
    return kans.front();
}

bool is_under_both(const char* hand, KanVerdict verdict) {
    const RiichiKan kan = only_kan(hand);
    return kan.under(RiichiKanRule::waits) == verdict && kan.under(RiichiKanRule::shapes) == verdict;
}

}  // namespace

TEST_CASE("the same 14 tiles allow a kan only if its tile was the one drawn") {
    CHECK(is_under_both("67777m55789p123s6m", KanVerdict::not_drawn));
    CHECK(is_under_both("66777m55789p123s7m", KanVerdict::allowed));
}

TEST_CASE("a kan may not change the waits") {
    const RiichiKan kan = only_kan("3335666s555777z6s");
    CHECK(kan.under(RiichiKanRule::waits) == KanVerdict::changes_waits);
    CHECK(kan.waits_before == kinds_of("457s"));
    CHECK(kan.waits_after == kinds_of("45s"));
}

TEST_CASE("a kan of a winning tile loses that wait") {
    CHECK(is_under_both("1112344m456p789s1m", KanVerdict::changes_waits));
}

TEST_CASE("the stricter rule also keeps every reading") {
    for (const char* hand : {"3335666s555777z3s", "111222333m78p11z1m"}) {
        const RiichiKan kan = only_kan(hand);
        CHECK(kan.under(RiichiKanRule::waits) == KanVerdict::allowed);
        CHECK(kan.under(RiichiKanRule::shapes) == KanVerdict::changes_shape);
        CHECK(kan.lost_readings.size() == 1);
    }
}

TEST_CASE("a hand that can't be in riichi has no kan in riichi") {
    CHECK(is_under_both("111m456p78s11z1m[777z]", KanVerdict::open_hand));
    CHECK(is_under_both("111m456p147s1357z1m", KanVerdict::not_tenpai));
    CHECK(is_under_both("111m456p78s11z1m(7777z)", KanVerdict::allowed));
}

TEST_CASE("nine kinds of terminals and honours abort only a first draw") {
    const char* nine = "19m19p19s123z23456m";
    const NineTerminals found = nine_terminals(position_of({.hand = nine})).value();
    CHECK(found.kinds.size() == 9);
    CHECK(found.thirteen_orphans_shanten == 4);
    CHECK(found.may_abort);

    CHECK_FALSE(nine_terminals(position_of({.hand = "19m19p19s122z23456m"})));
    CHECK_FALSE(nine_terminals(position_of({.hand = "19m19p19s123z2345m"})));
    CHECK_FALSE(nine_terminals(position_of({.hand = "19m19p19s123z23m(5555p)"})));
    CHECK_FALSE(nine_terminals(position_of({.hand = nine, .discards = {.river = "5p"}})));
    CHECK(nine_terminals(position_of({.hand = nine, .opponents = {{Wind::east, {.river = "5p"}}}})));
    CHECK_FALSE(nine_terminals(position_of({.hand = nine, .opponents = {{Wind::west, {.river = "5p"}}}})));
    CHECK_FALSE(nine_terminals(position_of({.hand = nine, .opponents = {{Wind::east, {}, "(5555p)"}}})));

    for (const RulePreset& preset : rule_presets) {
        if (preset.rules.is_for_three()) continue;
        const bool is_online = preset.key == "tenhou" || preset.key == "mahjong-soul";
        CHECK(nine_terminals(position_of({.hand = nine, .rules = preset.rules}))->may_abort == is_online);
    }
}
