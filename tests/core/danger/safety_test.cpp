#include "mahjong/danger/safety.hpp"

#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>

#include "mahjong/danger/danger.hpp"
#include "mahjong/danger/threats.hpp"
#include "mahjong/table/rule_presets.hpp"
#include "mahjong/tiles/writing.hpp"
#include "support/tiles.hpp"

using namespace haisai::mahjong;
using namespace haisai::testing;
using Catch::Approx;

namespace {

SafetyLabel label(std::string_view tile, const std::string& river, const std::string& seen = "",
                  const std::string& calls = "") {
    const Position position = position_of(
        {.hand = "11z", .seen = seen, .opponents = {{Wind::west, {.river = river, .passed = "9s"}, calls}}});
    return safety_of(position).threats[0].labels[tile_of(tile).kind()];
}

std::string folding_order(const PositionText& text) {
    std::string order;
    for (const DiscardRisk& risk : safety_of(position_of(text)).discards) order += tile_name(risk.tile);
    return order;
}

OpponentText riichi(Wind seat, const std::string& river) { return {seat, {.river = river, .riichi = 0}}; }

}  // namespace

TEST_CASE("labels") {
    using enum SafetyLabel;
    CHECK(label("5m", "0m") == genbutsu);
    CHECK(label("9s", "1m") == passed);
    CHECK(label("6s", "3s") == suji);
    CHECK(label("1m", "4m") == suji);
    CHECK(label("4m", "1m") == half_suji);
    CHECK(label("4m", "17m") == suji);
    CHECK(label("3m", "9m") == no_suji);
    CHECK(label("1m", "2z", "3333m") == no_chance);
    CHECK(label("4m", "1m", "5555m") == no_chance);
    CHECK(label("4m", "2z", "5555m") == no_suji);
    CHECK(label("1m", "2z", "222m") == one_chance);
    CHECK(label("4m", "1m", "666m") == one_chance);
    CHECK(label("1z", "2z") == live_honour);
    CHECK(label("1z", "2z", "1z") == seen_honour);
    CHECK(label("1z", "2z", "11z") == thirteen_orphans_only);
    CHECK(label("1z", "2z", "11z", "[123p]") == no_wait);
    CHECK(label("1m", "4m", "", "[123p][123p][123s][123s]") == single_only);
    const Position of_three =
        position_of({.hand = "11z", .opponents = {riichi(Wind::west, "2z")}, .rules = presets::tenhou_3});
    CHECK(safety_of(of_three).threats[0].labels[tile_of("9m").kind()] == no_run);
    CHECK(safety_of(of_three).combined[tile_of("5m").kind()] == 0);
    CHECK(threats_of(of_three).size() == 2);
}

TEST_CASE("folding counts an open hand beside a riichi, and every function gives the same chances") {
    const Position position =
        position_of({.hand = "234m69m147p2589s1z5s",
                     .opponents = {{Wind::east, {.river = "9p2z3z1s7z3m8p6z2m", .riichi = 8}},
                                   {Wind::west, {.river = "5p4s6p7s3p2s8s1z9m"}, "[111m][678m][555z]"}},
                     .tiles_left = 30});
    const Safety safety = safety_of(position);
    CHECK(write_tiles(safety.safest) == "1z");
    CHECK(safety.combined[tile_of("2m").kind()] > 3 * safety.combined[tile_of("1z").kind()]);
    CHECK(safety.safe_turns == 0);
    CHECK(threatening_seats(position) == std::vector{Wind::east, Wind::west});

    const auto threats = threats_of(position);
    CHECK(danger(position)[0].chances == safety.threats[0].chances);
    for (const Kind kind : all_kinds) {
        double to_nobody = 1;
        for (const OpponentThreat& threat : threats) to_nobody *= 1 - threat.tiles[kind].chance;
        CHECK(safety.combined[kind] == Approx(1 - to_nobody));
        CHECK(safety.threats[1].chances[kind] == Approx(threats[1].tiles[kind].chance));
    }
}

TEST_CASE("a closed hand early in the round is no threat, but has its chances") {
    const Position position =
        position_of({.hand = "14m", .opponents = {{Wind::west, {.river = "4m"}}}, .tiles_left = 50});
    const Safety safety = safety_of(position);
    CHECK(safety.threats[0].chances[tile_of("4m").kind()] == 0);
    CHECK(safety.threats[0].chances[tile_of("5p").kind()] > 0);
    CHECK(threatening_seats(position).empty());
    CHECK_FALSE(safety.safe_turns);
}

TEST_CASE("the dealer, a red five and the honba make a deal-in dearer") {
    const auto costs = [](Wind seat, double honba) {
        const Safety safety =
            safety_of(position_of({.hand = "05m", .opponents = {riichi(seat, "1z")}, .honba = honba}));
        CHECK(safety.discards[0].tile == tile_of("5m"));
        return std::pair(safety.discards[0].loss / safety.discards[0].chance,
                         safety.discards[1].loss / safety.discards[1].chance);
    };
    const auto [plain, red] = costs(Wind::west, 0);
    CHECK((plain > 4000 && plain < 8000));
    CHECK(red > 1.2 * plain);
    CHECK(costs(Wind::east, 0).first > 1.3 * plain);
    CHECK(costs(Wind::west, 2).first == Approx(plain + 600).margin(10));
}

TEST_CASE("folding takes first what is safe against everyone") {
    PositionText text{.hand = "1157m9p19s3z", .opponents = {riichi(Wind::west, "14m9p19s3z")}, .tiles_left = 40};
    CHECK(folding_order(text).ends_with("7m5m"));
    CHECK(safety_of(position_of(text)).safe_turns == 6);

    text.opponents.push_back({Wind::north, {.river = "9s3z4s5m"}});
    text.opponents.push_back({Wind::east, {.river = "3z5m"}});
    CHECK(folding_order(text).starts_with("3z9s"));
}

TEST_CASE("a safe turn must be safe against every riichi") {
    const PositionText text{.hand = "11229m", .opponents = {riichi(Wind::west, "12m"), riichi(Wind::north, "29m")}};
    CHECK(safety_of(position_of(text)).safe_turns == 2);
}

TEST_CASE("the waits on a tile, with what they hold") {
    const Position position = position_of({.hand = "35m", .opponents = {riichi(Wind::west, "1z")}});
    std::string written;
    for (const PossibleWait& wait :
         waits_on(kind_of(0, 3), open_waits(position.opponents[0], unseen_tiles(position)))) {
        written += write_tiles(wait.tiles) + std::to_string(wait.combinations) + " ";
    }
    CHECK(written == "45m12 24m16 12m16 33m3 3m3 ");
}

TEST_CASE("the safest discards are legal ones, and there are none without an opponent") {
    PositionText text{.hand = "1259m5p",
                      .opponents = {riichi(Wind::west, "19m"), riichi(Wind::east, "19m"), riichi(Wind::north, "19m")}};
    CHECK(write_tiles(safety_of(position_of(text)).safest) == "19m");
    text.discards = {.river = "1z", .riichi = 0};
    CHECK(write_tiles(safety_of(position_of(text)).safest) == "5p");
    text.opponents.clear();
    CHECK(safety_of(position_of(text)).safest.empty());
}
