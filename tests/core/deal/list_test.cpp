#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <ranges>
#include <vector>

#include "common/random.hpp"
#include "mahjong/deal/hand_list.hpp"
#include "mahjong/tiles/writing.hpp"

using namespace haisai;
using namespace haisai::mahjong;

namespace {

using Lines = std::vector<std::string>;

// NOLINTBEGIN(bugprone-throwing-static-initialization): the cases join these with +.
const std::string ready = "123m456p789s1122z";
const std::string won = "123m456p789s11122z";
// NOLINTEND(bugprone-throwing-static-initialization)

std::string hand_or_cause(const Checked<Verdict>& verdict) {
    return verdict ? write_hand(verdict->hand) : verdict.error().reason;
}

/// Each line's number and hand, or its text and cause.
Lines read(const Lines& list) {
    std::vector<ListRow> rows;
    for (const std::string& line : list) {
        rows.push_back({static_cast<int>(rows.size()) + 1, {}});
        for (const auto cell : std::views::split(line, ',')) rows.back().cells.emplace_back(cell.begin(), cell.end());
    }
    ListLayout layout;
    Lines found;
    for (const auto& [line, text, verdict] : check_rows(rows, layout)) {
        found.push_back(std::to_string(line) + " " + (verdict ? "" : text + ": ") + hand_or_cause(verdict));
    }
    return found;
}

}  // namespace

TEST_CASE("a verdict has the sorted hand, its shanten and its forms") {
    const auto win = judge_hand("m7s5p2p6s7p4m6p7s6p5m5p2p5p6");
    CHECK(write_hand(win->hand) == "567m22455667p567s");
    CHECK(win->forms == WinForms(true, false, false));
    CHECK(judge_hand("11z123m[456p][789s](2222z)")->forms == WinForms(true, false, false));
    CHECK(judge_hand("123m456p789s1122z")->shanten == 0);
    CHECK_FALSE(judge_hand("1111m99p1199s1122z")->forms.any());
    CHECK(judge_hand("123m456p789s11z").error().reason == "short-hand");
    CHECK(judge_hand("123m456p789s111222z").error().reason == "too-many-tiles");
}

TEST_CASE("a cell beside the hand is never read into it") {
    const std::string separator = GENERATE(",", ", ", ";", "\t", " | ", "、", "，");
    const std::string beside = GENERATE("E", "4m", "1", "東", "①", "note", "5p 6p");
    CHECK(read({ready + separator + beside}) == Lines{"1 " + ready});
    CHECK(read({beside + separator + "一二三④⑤⑥789東東白白"}) == Lines{"1 123m456p789s1155z"});
    CHECK(read({"123m456p789s112z" + separator + beside}).front().ends_with("short-hand"));
}

TEST_CASE("a line's number is no tile") {
    const std::string label = GENERATE("① ", "①　", "1 ", "12 ", "1. ", "1.", "１．", "1) ", "(1) ", "1: ", "#1 ",
                                       "Q1. ", "No.1 ", "問1 ", "第1問 ", "一 ", "⑳ ", "- ", "• ");
    CHECK(hand_or_cause(judge_hand(label + ready)) == ready);
    CHECK(hand_or_cause(judge_hand(label + "一二三④⑤⑥789東東白白")) == "123m456p789s1155z");
}

TEST_CASE("a numeral among spaced tiles is a tile, or is asked about") {
    CHECK(hand_or_cause(judge_hand("① ② ③ 一 二 三 7 8 9 東 東 東 白 白")) == "123m123p789s11155z");
    CHECK(hand_or_cause(judge_hand("①②③ 一二三 789 東東東 白白")) == "123m123p789s11155z");
    CHECK(hand_or_cause(judge_hand("① 一二三 ④⑤⑥ 789 東東 白白")) == "number-or-tile");
    CHECK(hand_or_cause(judge_hand("① 123m456p789s112z")) == "short-hand");
    CHECK(judge_hand("10. 123m456p789s11x").error().at == 18);
}

TEST_CASE("the hands' column is found whatever its heading") {
    const std::string heading =
        GENERATE("id,tiles", "TILES,SEAT", "No.,Hand (mpsz)", "番号,牌姿", "id,hand", "配牌番号,手牌");
    CHECK(read({"Hands, Monday", "Exported 2026-01-05,", ",,", heading, "1,oops", "2," + ready, "3,", "4,123m,x"}) ==
          Lines{"5 oops: unknown-character", "6 " + ready, "7 : short-hand", "8 123m: short-hand"});
    CHECK(read({"```csv", "| id | tiles |", "|---|:--|", "| 1 | " + ready + " |", "```"}) == Lines{"4 " + ready});
    CHECK(read({GENERATE("Hand (mpsz)", "牌姿", "hand", "何切る問題集 第1回"), ready}) == Lines{"2 " + ready});
}

TEST_CASE("a hand may have commas of its own") {
    CHECK(read({"Hands, Monday", "123m, 456p, 789s, 11122z", "123m456p, 789s11122z,,"}) ==
          Lines{"2 " + won, "3 " + won});
    CHECK(read({ready + ",E", "123m, 456p, 789s, 11122z", "1," + won}) == Lines{"1 " + ready, "2 " + won, "3 " + won});
}

TEST_CASE("in a table, a short hand isn't filled from the next cell") {
    CHECK(read({ready + ",E", "123m456p789s1z,EEE"}) == Lines{"1 " + ready, "2 123m456p789s1z: short-hand"});
}

TEST_CASE("where two columns hold hands, the heading chooses or the row says so") {
    const std::string both = ready + "," + won;
    CHECK(read({"before,after", both}) == Lines{"2 " + both + ": two-hands-in-row"});
    CHECK(read({"配牌,手牌", both}) == Lines{"2 " + both + ": two-hands-in-row"});
    CHECK(read({"dealt,hand", both, ready + ",12m"}) == Lines{"2 " + won, "3 12m: short-hand"});
    CHECK(read({"kind,hand", "配牌,12m", "hand,note", both}) == Lines{"2 12m: short-hand", "4 " + ready});
}

TEST_CASE("a mistyped first hand is no title") {
    for (const char* first : {"123x", "123m456p", "oops 123m456p789s", "m1 m2 m3 m4 oops", "一二三④⑤⑥あ", "1m2m3m foo",
                              "1m2mfoo", "foo 123m", "5p foo", "foo,12s"}) {
        CAPTURE(first);
        CHECK(read({first, ready}).size() == 2);
    }
    for (const char* title : {"My 10 hands", "3rd round", "東1局の配牌", "Day 2, table 5"}) {
        CAPTURE(title);
        CHECK(read({title, ready}).size() == 1);
    }
    CHECK(read({"hello", "world"}).size() == 2);
    CHECK(read({ready, "oops"}).size() == 2);
}

TEST_CASE("any jumble of a list's pieces is read in order") {
    const std::array<std::string, 14> pieces{ready, "hand", ",", ",",   ";",  "\t", "1",
                                             ". ",  " ",    "①", "=\"", "\"", "'",  "\xE3"};
    Random random(1);
    for (int round = 0; round < 500; ++round) {
        Lines list(5);
        for (int left = random.below(20); left > 0; --left)
            list[random.below(5)] += pieces[random.below(pieces.size())];
        CHECK(std::ranges::is_sorted(read(list)));
    }
}
