#include <catch2/catch_test_macros.hpp>

#include "mahjong/shape/analysis.hpp"
#include "mahjong/shape/practice.hpp"
#include "mahjong/tiles/writing.hpp"
#include "support/tiles.hpp"

using namespace haisai;
using namespace haisai::mahjong;
using namespace haisai::testing;
using Lines = std::vector<std::string>;

namespace {

std::string spell(const std::vector<Group>& groups) {
    std::string text;
    for (const Group& group : groups) text += write_tiles(group) + " ";
    return text;
}

Lines wins(std::string_view hand) {
    Lines lines;
    for (const Win& win : wins_of(hand_of(hand))) lines.push_back(spell(win.groups));
    return lines;
}

/// The part that waits, its shape and its waits, for each reading.
Lines readings(const std::string& hand) {
    constexpr std::array shapes{"two-sided", "closed", "edge", "pairs", "single", "thirteen"};
    Lines lines;
    for (const WaitReading& each : analyze(position_of({hand})).wait_readings) {
        lines.push_back(spell(each.waiting) + shapes[static_cast<int>(each.shape)] + " " + write_tiles(each.waits));
    }
    return lines;
}

Lines compounds(const std::string& hand) {
    const Lines names{"nineGates", "happoubijin", "tatsumaki", "sanmentan", "threeSided", "entotsu",
                      "ryantan",   "kantan",      "pentan",    "nobetan",   "aryanmen"};
    Lines lines;
    for (const Compound& each : analyze(position_of({hand})).compounds)
        lines.push_back(names.at(static_cast<std::size_t>(each.name)) + " " + write_tiles(each.waits));
    return lines;
}

}  // namespace

TEST_CASE("a complete hand has each of its readings once") {
    CHECK(wins("111222333m456p77z") == Lines{"111m 222m 333m 456p 77z ", "123m 123m 123m 456p 77z "});
    CHECK(wins("22334455667788p").size() == 4);
    CHECK(wins("19m19p19s12345677z") == Lines{"19m19p19s12345677z "});
    CHECK(wins("34055m") == Lines{"340m 55m "});
}

TEST_CASE("runs take no honours, and neither wrap nor cross suits") {
    CHECK(wins("123m456p789s12355z").empty());
    CHECK(wins("89m1p456p789s11122z").empty());
}

TEST_CASE("each wait has its shape") {
    CHECK(readings("23m11z") == Lines{"23m two-sided 14m"});
    CHECK(readings("40m11z") == Lines{"40m two-sided 36m"});
    CHECK(readings("13m11z") == Lines{"13m closed 2m"});
    CHECK(readings("12m11z") == Lines{"12m edge 3m"});
    CHECK(readings("89m11z") == Lines{"89m edge 7m"});
    CHECK(readings("99m11z") == Lines{"99m 11z pairs 9m1z"});
    CHECK(readings("1199m1199p1199s1z") == Lines{"1z single 1z"});
    CHECK(readings("19m19p19s1234567z") == Lines{"19m19p19s1234567z thirteen 19m19p19s1234567z"});
    CHECK(readings("119m19p19s123456z") == Lines{"119m19p19s123456z single 7z"});
}

TEST_CASE("one tile can finish a hand in two shapes") {
    CHECK(readings("12345m11z") == Lines{"12m edge 3m", "45m two-sided 36m"});
}

TEST_CASE("named shapes are found wherever they lie, and mirrored") {
    CHECK(compounds("2345m") == Lines{"nobetan 25m"});
    CHECK(compounds("34567p11z") == Lines{"threeSided 258p"});
    CHECK(compounds("1234567s") == Lines{"sanmentan 147s"});
    CHECK(compounds("6788m") == Lines{"aryanmen 58m"});
    CHECK(compounds("5666m") == Lines{"ryantan 457m"});
    CHECK(compounds("7999p") == Lines{"kantan 78p"});
    CHECK(compounds("8999p") == Lines{"pentan 78p"});
    CHECK(compounds("55567m11z") == Lines{"entotsu 58m1z"});
    CHECK(compounds("3334555s") == Lines{"tatsumaki 23456s"});
    CHECK(compounds("3334567888m") == Lines{"happoubijin 23456789m"});
    CHECK(compounds("1112345678999m") == Lines{"nineGates 123456789m"});
}

TEST_CASE("tiles that only look like a named shape are not named") {
    CHECK(compounds("12345m11z").empty());
    CHECK(compounds("234567m9m").empty());
    CHECK(compounds("1122233z").empty());
}

TEST_CASE("the readings of a random one-suit tenpai use its tiles and give all its waits") {
    Random random(3);
    for (int i = 0; i < 500; ++i) {
        const Hand hand = random_one_suit_tenpai(random);
        const Analysis analysis = analyze({.hand = hand});
        INFO(write_hand(hand));
        REQUIRE(analysis.shanten == 0);
        TileSet waits;
        for (const WaitReading& reading : analysis.wait_readings) {
            waits = waits | reading.waits;
            REQUIRE(hand_of(spell(reading.finished) + spell(reading.waiting)).counts() == hand.counts());
        }
        REQUIRE(waits == analysis.prospect->accepts);
    }
}
