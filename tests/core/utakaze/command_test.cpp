#include "utakaze/command.hpp"

#include <algorithm>
#include <array>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "support/utakaze_enumeration.hpp"
#include "utakaze/roll.hpp"

using namespace haisai;
using namespace haisai::utakaze;

namespace {

/// The command as it is written back, or the refusal and its place.
std::string read(std::string_view text) {
    const auto command = parse_command(text);
    return command ? write_command(*command) : command.error().reason + " at " + std::to_string(*command.error().at);
}

}  // namespace

TEST_CASE("a command gives the dice, the dragon face and the target") {
    CHECK(*parse_command("5UK@6>=3") == Command{.dice = 5, .face = 6, .target = 3});
    CHECK(*parse_command("7UR") == Command{.dice = 7, .opposed = true});
    CHECK(read("5UK6>=3") == "5UK@6>=3");
    CHECK(read("5uo1") == "5UR@1");
    CHECK(read("UK") == "2UK");
    CHECK(read("100UK>=200") == "100UK>=200");
    CHECK(read("005UK>=00") == "5UK>=0");
}

TEST_CASE("a command may be full-width, spaced, secret or followed by a remark") {
    CHECK(read("５ｕｋ＠６＞＝３") == "5UK@6>=3");
    CHECK(read("　5 U K @ 6 > = 3\r\n") == "5UK@6>=3");
    CHECK(read("5UK≧3") == "5UK>=3");
    CHECK(read("S5UK>=3") == "5UK>=3");
    CHECK(read("5UK>=3 【勇気】＋戦い") == "5UK>=3");
    CHECK(read("5UR courage") == "5UR");
}

TEST_CASE("a number may be a sum in brackets") {
    CHECK(read("(3+4)UK>=4") == "7UK>=4");
    CHECK(read("7UK>=(2+2)") == "7UK>=4");
    CHECK(read("（３＋４）ＵＫ＠（２＋３）") == "7UK@5");
    CHECK(read("S(1 + 2*(5-2) + -1)UR(6)") == "6UR@6");
    CHECK(read("(9-7/2)UK>=(7/2C)") == "6UK>=4");
    CHECK(read("(7/3R)UK>=(7/2F)") == "2UK>=3");
    CHECK(read("(3-4) UK") == "dice-out-of-range at 0");
    for (const char* text : {"(3+UK", "(3+4UK", "()UK", "(1/0)UK", "({勇気}+2)UK", "(9999999999-9999999998)UK",
                             "(99999*99999*99999*99999)UK"}) {
        CHECK(read(text) == "unreadable-sum at 0");
    }
    CHECK(read(std::string(4000, '(')) == "unreadable-sum at 0");
}

TEST_CASE("a remark may start with any bracket or a digit") {
    const std::string remark = GENERATE("(勇気)", "（3+4）", "[勇気]", "{勇気}", "<勇気>", "＜勇気＞", "〈勇気〉",
                                        "《勇気》", "『勇気』", "2回目", "1st try", "12", "#3", "※再挑戦", "🎲");
    CHECK(read("5UK>=3 " + remark) == "5UK>=3");
    CHECK(read("5UK " + remark) == "5UK");
    CHECK(read("5UR@6　" + remark) == "5UR@6");
    CHECK(read("5UK 6 >=3 " + remark) == "5UK@6>=3");
}

TEST_CASE("the bot's reply reads as the command that it answers") {
    CHECK(read("5UK>=3 ＞ (5D6) ＞ [1,2,3,5,5] ＞ 成功レベル:2 (1セット) ＞ 失敗") == "5UK>=3");
    CHECK(read("Utakaze : 5UK ＞ (5d6) ＞ [1,2,3,5,6] ＞ 失敗") == "5UK");
    CHECK(read("#1\n5UR@6 ＞ (5D6) ＞ [1,1,3,5,6] ＞ 龍のダイス「歌」(6)を使用") == "5UR@6");
    CHECK(read("x3 5UK>=3") == "5UK>=3");
    CHECK(read("5UK > (2+2)") == "not-at-least at 4");
}

TEST_CASE("what is no command is refused where it goes wrong") {
    CHECK(read("") == "no-dice-command at 0");
    CHECK(read("2D6") == "no-dice-command at 1");
    CHECK(read("5UX") == "no-dice-command at 2");
    CHECK(read("1 0UK") == "no-dice-command at 2");
    CHECK(read("2.5UK") == "no-dice-command at 1");
    CHECK(read("-5UK") == "no-dice-command at 0");
    CHECK(read("5UK@>=3") == "no-dragon-face at 4");
    CHECK(read("5UK>3") == "not-at-least at 3");
    CHECK(read("5UK <=3") == "not-at-least at 4");
    CHECK(read("5UK>=") == "no-target at 5");
    CHECK(read("5UR>=3") == "target-in-opposed-roll at 3");
    CHECK(read("5UKx") == "text-after-command at 3");
    CHECK(read("5UK +1") == "text-after-command at 4");
    CHECK(read("5UK>=3 @6") == "text-after-command at 7");
    CHECK(read(std::string(5000, '5')) == "text-too-long at 4096");
}

TEST_CASE("a number out of range is refused, however long") {
    CHECK(read("0UK") == "dice-out-of-range at 0");
    CHECK(read(" 101UK") == "dice-out-of-range at 1");
    CHECK(read("4294967301UK") == "dice-out-of-range at 0");
    CHECK(read("31UR") == "opposed-dice-out-of-range at 0");
    CHECK(read("5UK@0") == "face-out-of-range at 4");
    CHECK(read("5UK7") == "face-out-of-range at 3");
    CHECK(read("5UK>=201") == "target-out-of-range at 5");
}

TEST_CASE("a command made from numbers has the same limits") {
    CHECK(*make_command(5, false, 6, 3) == Command{.dice = 5, .face = 6, .target = 3});
    CHECK(make_command(31, true, {}, {}).error().field == "dice");
    CHECK(make_command(5, false, 7, {}).error().field == "face");
    CHECK(make_command(5, false, {}, 2.5).error().field == "target");
    CHECK(make_command(5, true, {}, 3).error().code == ErrorCode::contradiction);
}

TEST_CASE("a roll is judged by its dice") {
    const auto face = GENERATE(std::optional<int>(), std::optional(2));
    const auto no_match = GENERATE(NoMatch::zero, NoMatch::one);
    Random random(4);
    for (int round = 0; round < 600; ++round) {
        const Command command{.dice = 1 + round % 12, .face = face, .target = 3};
        const Roll made = roll(command, no_match, random);
        REQUIRE(std::ssize(made.faces) == command.dice);
        CHECK(made.result == testing::judge_faces(made.faces, face, no_match));
        CHECK(std::ssize(made.set_faces) == made.result.sets);
        for (const int set : made.set_faces) CHECK(std::ranges::count(made.faces, set) >= (face ? 1 : 2));
        CHECK(made.success == (made.result.level >= 3));
    }
}

TEST_CASE("opposed rolls end as often as the counts say") {
    Random random(2);
    std::array<int, 3> endings{};
    for (int round = 0; round < 12'960; ++round) {
        ++endings.at(static_cast<int>(roll_opposed({.face = 6}, {}, NoMatch::zero, random).outcome));
    }
    // Of the 1,296 rolls, a call wins 336, draws 810 and loses 150.
    CHECK(std::abs(endings[0] - 3360) < 200);
    CHECK(std::abs(endings[2] - 1500) < 150);
}

TEST_CASE("the dice are fair") {
    Random random(1);
    std::array<int, face_count> shown{};
    for (int round = 0; round < 600; ++round) {
        for (const int face : roll({.dice = 100}, NoMatch::zero, random).faces) ++shown.at(face - 1);
    }
    for (const int count : shown) CHECK(std::abs(count - 10'000) < 400);
}
