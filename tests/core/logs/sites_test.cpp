#include "mahjong/logs/sites.hpp"

#include <catch2/catch_test_macros.hpp>

#include "mahjong/logs/tenhou_lobby.hpp"

using namespace haisai::mahjong;

namespace {

Draft lobby(std::string_view flags, std::string_view umas = "", int type = 0x09) {
    const std::string csrule = std::string(flags) + ",,,30000,30000,30000" + std::string(15, ',') + std::string(umas);
    Draft draft;
    take_tenhou_rules(type, split_list(csrule), false, draft);
    return draft;
}

}  // namespace

TEST_CASE("Tenhou's ids are found amid other text, and masked ones are decoded") {
    CHECK(tenhou_id_in("?log=2031010100gm-00a9-0000-0123abcd&tw=2") == "2031010100gm-00a9-0000-0123abcd");
    CHECK(tenhou_id_in("2031010100gm-0009-10011-0123abcd.xml") == "2031010100gm-0009-10011-0123abcd");
    CHECK(!tenhou_id_in("2031010100gm-00a9-0000-0123"));
    // Before 11 April 2010 the masks are the first two, 0x5678 and 0xCDEF.
    CHECK(tenhou_id_in("2009010100gm-00a9-0000-x000100020004") == "2009010100gm-00a9-0000-567b9b91");
    // 3,010,109 leaves 5 of 33 - 9, for the masks 0xB756 and 0x2420.
    CHECK(tenhou_id_in("2031010109gm-00a9-0000-x000100020004") == "2031010109gm-00a9-0000-b7559370");
}

TEST_CASE("ranks have one name, however a site words them") {
    const std::vector<std::pair<const char*, const char*>> ranks{
        {"新人", "newcomer"},
        {"９級", "kyu-9"},
        {"1級", "kyu-1"},
        {"初段", "dan-1"},
        {"十段", "dan-10"},
        {"天鳳位", "tenhou"},
        {"初心★3", "novice-3"},
        {"雀傑★1", "expert-1"},
        {"雀圣二", "saint-2"},
        {"魂天Lv3", "celestial"},
        {"Master III", "master-3"},
        {"Adept I", "adept-1"},
        {"", ""},
        {"Ume", ""},
    };
    for (const auto& [text, name] : ranks) CHECK(rank_named(text) == name);
}

TEST_CASE("a tournament lobby's flags set the switches") {
    const Draft draft = lobby("0320FF0F,0000001B", "5,-5,-15");
    const Rules expected{.counted_yakuman = false,
                         .round_up_mangan = true,
                         .double_wind_pair_fu = 2,
                         .abortive_draws = false,
                         .renhou = true,
                         .starting_points = 30'000,
                         .first_uma = 15,
                         .second_uma = 5,
                         .split_ties = true,
                         .bust = false,
                         .extension = false,
                         .dealer_stops = false,
                         .ron_winners = RonWinners::one,
                         .nagashi_mangan = false,
                         .liability_for_kans = true,
                         .delayed_kan_dora = false,
                         .riichi_needs_tiles = 1};
    CHECK(draft.rules.named == expected);
    CHECK(!draft.source.has_other_rules);
    CHECK(lobby("0,0").rules.named == Rules{.starting_points = 30'000});
    CHECK(!lobby("00800000,0", "0,-30", 0x19).rules.named.value().tsumo_loss);
}

TEST_CASE("a lobby's rule that has no switch is told of") {
    for (const char* flags : {"00000040,0", "00080000,0", "00000100,0"}) CHECK(lobby(flags).source.has_other_rules);
    CHECK(lobby("0,0", "4,-4,-8,-1,-3,-8").source.has_other_rules);
    CHECK(lobby("0,0", "", 0x209).source.has_other_rules);
}
