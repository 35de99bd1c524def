#include <catch2/catch_test_macros.hpp>

#include "wins.hpp"

using namespace haisai::mahjong;
using namespace haisai::testing;

namespace {

/// In the East round.
struct Example {
    const char* hand;
    WinFlags flags = ron;
    Wind seat = Wind::south;

    [[nodiscard]] HandScore score() const { return score_of({.hand = hand, .seat = seat}, flags); }
};

struct Entry {
    Yaku yaku;
    Example counts;
    Example near_miss;
};

constexpr const char* plain = "123m567p789s11z24s3s";
constexpr const char* with_kan = "123m567p11z24s3s[9999s]";
constexpr WinFlags first_draw{.tsumo = true, .first_draw = true};

constexpr auto rulebook = std::to_array<Entry>({
    {Yaku::riichi, {plain, riichi_ron}, {plain, {.riichi = true, .double_riichi = true}}},
    {Yaku::double_riichi, {plain, {.double_riichi = true}}, {plain, riichi_ron}},
    {Yaku::ippatsu, {plain, {.riichi = true, .ippatsu = true}}, {plain, riichi_ron}},
    {Yaku::menzen_tsumo, {"123m567p11z24s3s(9999s)", tsumo}, {with_kan, tsumo}},
    {Yaku::rinshan, {with_kan, {.tsumo = true, .rinshan = true}}, {with_kan, tsumo}},
    {Yaku::chankan, {plain, {.chankan = true}}, {plain}},
    {Yaku::haitei, {plain, {.tsumo = true, .last_tile = true}}, {plain, {.last_tile = true}}},
    {Yaku::houtei, {plain, {.last_tile = true}}, {plain, {.tsumo = true, .last_tile = true}}},
    {Yaku::pinfu, {"123m567p789s33z23s4s"}, {"123m567p789s33z24s3s"}},
    {Yaku::pinfu, {"123m567p789s33z23s1s", tsumo}, {"123m567p789s33z12s3s", tsumo}},
    {Yaku::pinfu, {"123m567p789s44z23s4s"}, {"123m567p789s22z23s4s"}},
    {Yaku::pinfu, {"123m567p789s44z23s4s"}, {"123m567p44z23s4s[789s]"}},
    {Yaku::tanyao, {"234m567p88s22s2s[678m]"}, {"234m567p88s22s2s[789m]"}},
    {Yaku::iipeikou, {"223344m567p11z78s9s"}, {"223344m11z78s9s[567p]"}},
    {Yaku::seat_wind, {"123m567p99s78s9s[222z]"}, {"123m567p99s78s9s[333z]"}},
    {Yaku::round_wind, {"123m567p99s78s9s[111z]"}, {"123m567p99s78s9s[222z]"}},
    {Yaku::haku, {"123m567p555z99s78s9s"}, {"123m567p55z999s78s9s"}},
    {Yaku::hatsu, {"123m567p99s78s9s(6666z)"}, {"123m567p66z999s78s9s"}},
    {Yaku::chun, {"123m567p99s789s77z7z"}, {"123m567p999s789s7z7z"}},
    {Yaku::chiitoitsu, {"1133m5577p2244s1z1z"}, {"112233m556677p1z1z"}},
    {Yaku::sanshoku, {"345m345p11z789s[345s]"}, {"345m345p11z789s[456s]"}},
    {Yaku::ittsu, {"123456m11z789s[789m]"}, {"123456m11z789s[678m]"}},
    {Yaku::ittsu, {"123456789p11z78s9s"}, {"456789m123p11z78s9s"}},
    {Yaku::chanta, {"123m999p11z789s[123s]"}, {"123m999p11z789s[234s]"}},
    {Yaku::chanta, {"123m999p11z789s[333z]"}, {"111m999p11z999s[333z]"}},
    {Yaku::toitoi, {"222m555p11z88s8s[333z]"}, {"222m555p11z78s9s[333z]"}},
    {Yaku::sanankou, {"222m555p11z88s8s[345m]", tsumo}, {"222m555p11z88s8s[345m]"}},
    {Yaku::sanankou, {"222m555p789s1z1z(4444s)"}, {"222m555p789s1z1z[4444s]"}},
    {Yaku::sanshoku_doukou, {"222m222p11z789s[222s]"}, {"222m222p11m789s[222z]"}},
    {Yaku::sankantsu, {"11z789s[2222m](4444p)[6666s]"}, {"11z789s[2222m](4444p)[666s]"}},
    {Yaku::shousangen, {"555666z77z123m78s9s"}, {"555666z11z123m78s9s"}},
    {Yaku::honroutou, {"111m999p11z999s[333z]"}, {"111m999p11z789s[333z]"}},
    {Yaku::honroutou, {"1199m1199p1133z5z5z"}, {"1199m1188p1133z5z5z"}},
    {Yaku::ryanpeikou, {"112233m556677p1z1z"}, {"112233m567678p1z1z"}},
    {Yaku::ryanpeikou, {"111122223333m9p9p"}, {"112233m1z1z[567p][567p]"}},
    {Yaku::junchan, {"123m999p11s789s[123s]"}, {"123m999p11z789s[123s]"}},
    {Yaku::honitsu, {"123345m11z789m[333z]"}, {"123345m11p789m[333z]"}},
    {Yaku::chinitsu, {"123345s11s789s[666s]"}, {"123345s11z789s[666s]"}},
    {Yaku::tenhou, {plain, first_draw, Wind::east}, {plain, first_draw}},
    {Yaku::chiihou, {plain, first_draw}, {plain, first_draw, Wind::east}},
    {Yaku::kokushi, {"119m19p19s1234567z"}, {"19m19p19s1234567z1m"}},
    {Yaku::kokushi_13, {"19m19p19s1234567z1m"}, {"119m19p19s1234567z"}},
    {Yaku::suuankou, {"222m555p11z333z88s8s", tsumo}, {"222m555p11z333z88s8s"}},
    {Yaku::suuankou_tanki, {"222m555p888s1z1z(3333z)"}, {"222m555p11z333z88s8s", tsumo}},
    {Yaku::daisangen, {"555666z11m789s[777z]"}, {"555666z77z789s[111m]"}},
    {Yaku::shousuushii, {"111222z44z789s[333z]"}, {"111222z55z789s[333z]"}},
    {Yaku::daisuushii, {"111222444z9s9s[333z]"}, {"111222z44z999s[333z]"}},
    {Yaku::tsuuiisou, {"111222z55z666z[333z]"}, {"111222z11m666z[333z]"}},
    {Yaku::tsuuiisou, {"11223344556677z"}, {"112233445566z11m"}},
    {Yaku::ryuuiisou, {"223344s666z88s[666s]"}, {"223344s555z88s[666s]"}},
    {Yaku::ryuuiisou, {"223344666888s4s4s"}, {"223344666888s5s5s"}},
    {Yaku::chinroutou, {"111999m11p999s[111s]"}, {"111999m11z999s[111s]"}},
    {Yaku::chuuren, {"1112245678999p3p"}, {"22345678999p[111p]"}},
    {Yaku::chuuren, {"1111234567899p9p"}, {"22345678999p(1111p)"}},
    {Yaku::junsei_chuuren, {"1112345678999s5s"}, {"1112355678999s4s"}},
    {Yaku::suukantsu, {"11z[9999s][2222m](4444p)[6666s]"}, {"11z[999s][2222m](4444p)[6666s]"}},
});

}  // namespace

TEST_CASE("each yaku counts, and its near miss doesn't") {
    YakuSet covered;
    for (const auto& [yaku, counts, near_miss] : rulebook) {
        CAPTURE(yaku_key(yaku), counts.hand, near_miss.hand);
        CHECK(counts.score().yaku.contains(yaku));
        CHECK_FALSE(near_miss.score().yaku.contains(yaku));
        covered.add_if(true, yaku);
    }
    // Renhou replaces a hand's yaku, and has the next test.
    CHECK((covered | YakuSet{Yaku::renhou}).size() == yaku_count);
}

TEST_CASE("renhou is a mangan on its own") {
    const PositionText table{.hand = "123m456p789s11z24s3s", .dora = "1m", .rules = {.renhou = true}};
    const ScoredWin win = win_of(table, {.flags = {.first_draw = true}});
    CHECK(win.readings.front().value.score.yaku == YakuSet{Yaku::renhou});
    CHECK((win.points() == 8000 && win.dora.total() == 0));
}

TEST_CASE("the keys follow the order of the yaku") {
    CHECK(yaku_key(Yaku::riichi) == "riichi");
    CHECK(yaku_key(Yaku::sanshoku_doukou) == "sanshoku-doukou");
    CHECK(yaku_key(Yaku::suukantsu) == "suukantsu");
}

TEST_CASE("six yaku lose a han when the hand is open") {
    for (int i = 0; i < yaku_count; ++i) {
        constexpr YakuSet lose{Yaku::sanshoku, Yaku::ittsu, Yaku::chanta, Yaku::junchan, Yaku::honitsu, Yaku::chinitsu};
        const auto yaku = static_cast<Yaku>(i);
        if (han_of(yaku, false) > 0) CHECK(han_of(yaku, true) - han_of(yaku, false) == (lose.contains(yaku) ? 1 : 0));
    }
}

TEST_CASE("open tanyao is a rule") {
    CHECK(score_of({.hand = "234m567p88s22s2s[678m]", .rules = {.open_tanyao = false}}, ron).yaku.empty());
    CHECK(score_of({.hand = "234m567p88s22s2s(6666m)", .rules = {.open_tanyao = false}}, ron).han == 1);
}

TEST_CASE("different yakuman add up, and hide every other yaku") {
    const char* hand = "111222333444z5z5z";
    const HandScore score = score_of({.hand = hand}, riichi_ron);
    CHECK(score.yaku == YakuSet{Yaku::suuankou_tanki, Yaku::daisuushii, Yaku::tsuuiisou});
    CHECK(score.yakuman == 3);
    CHECK(score_of({.hand = hand, .rules = {.double_yakuman = true}}, ron).yakuman == 5);
    CHECK(score_of({.hand = hand, .rules = {.stacked_yakuman = false}}, ron).yakuman == 1);
}
