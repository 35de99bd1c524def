#include <catch2/catch_test_macros.hpp>

#include "mahjong/practice/grading.hpp"
#include "mahjong/practice/progress.hpp"
#include "mahjong/practice/question.hpp"
#include "mahjong/practice/search.hpp"
#include "mahjong/practice/temptation.hpp"
#include "support/tiles.hpp"

using namespace haisai::mahjong;
using namespace haisai::mahjong::practice;
using namespace haisai::testing;

namespace {

// The rows are written out, so that these tests hold whatever the adviser thinks.
struct Figures {
    double cost;
    int shanten;
    int left = 20;
    double risk = 0;
    double win = 0.3;
    double points = 4000;
};

constexpr double margin = 100;

AdviceRow row(Move move, Figures figures) {
    return {.move = std::move(move),
            .win = figures.win,
            .deal_in_now = figures.risk,
            .cost = figures.cost,
            .margin = margin,
            .close = figures.cost < margin,
            .shanten = figures.shanten,
            .left = figures.left,
            .win_points = figures.points};
}

AdviceRow discard(std::string_view tile, Figures figures) { return row({MoveType::discard, tile_of(tile)}, figures); }
AdviceRow pon(Figures figures) { return row({MoveType::pon, {}, {tile_of("2p"), tile_of("2p")}}, figures); }
AdviceRow pass(Figures figures) { return row({MoveType::pass}, figures); }

std::string verdict(Drill drill, const PositionText& table, const std::vector<AdviceRow>& rows) {
    const auto found = temptation_of(drill, position_of(table), rows);
    if (!found) return "none";
    const std::array<std::string, 3> levels{"easy", "medium", "hard"};
    return levels[static_cast<int>(found->level)] + (found->is_bold ? " bold" : "");
}

Level level_of(const PositionText& table, const ProblemWin& win) {
    const Position position = position_of(table);
    return level_of_win(position, win.by == ProblemWin::Way::tsumo, (*score_of(position, win))->readings.front().value);
}

}  // namespace

TEST_CASE("a discard is harder the wider its wrong tile looks") {
    const auto against = [](Figures lure) {
        return verdict(Drill::discard, {.hand = "13456789m56p3557s"}, {discard("1m", {0, 1}), discard("7s", lure)});
    };
    CHECK(against({900, 1, 8}) == "none");
    CHECK(against({900, 1, 12}) == "easy");
    CHECK(against({900, 1, 18}) == "medium");
    CHECK(against({.cost = 900, .shanten = 1, .left = 24, .points = 2000}) == "hard");
    // Wider, and with no figure against it.
    CHECK(against({900, 1, 24}) == "none");
    CHECK(against({900, 2, 60}) == "none");
    // Wrong by a hair.
    CHECK(against({margin + 20, 1, 18}) == "none");
}

TEST_CASE("push or fold needs a threat, and a safe tile that costs the hand a step") {
    const PositionText table{.hand = "13456789m56p3557s",
                             .opponents = {{.seat = Wind::west, .discards = {.river = "1z9p4m", .riichi = 2}}}};
    const auto pushing = [&](Figures push, Figures fold) {
        return verdict(Drill::push_fold, table, {discard("7s", push), discard("4m", fold)});
    };
    const auto folding = [&](int shanten) {
        return verdict(Drill::push_fold, table,
                       {discard("4m", {0, shanten + 1}), discard("7s", {900, shanten, 8, 0.1})});
    };
    CHECK(pushing({0, 0, 8, 0.05}, {900, 1}) == "easy bold");
    CHECK(pushing({0, 0, 8, 0.12}, {900, 1}) == "medium bold");
    CHECK(pushing({0, 1, 8, 0.05}, {900, 2}) == "hard bold");
    CHECK(pushing({0, 1, 8, 0.05, 0.03}, {900, 2}) == "none");
    CHECK(pushing({0, 0, 8, 0.01}, {900, 1}) == "none");
    CHECK(pushing({0, 0, 8, 0.05}, {1.5 * margin, 1}) == "none");
    CHECK(folding(2) == "easy");
    CHECK(folding(1) == "medium");
    CHECK(folding(0) == "hard");
    CHECK(verdict(Drill::push_fold, {.hand = table.hand}, {discard("7s", {0, 0, 8, 0.05}), discard("4m", {900, 1})}) ==
          "none");
}

TEST_CASE("a call tempts only if it brings the hand nearer") {
    const PositionText table{.hand = "234567m22p2233s1z", .offer = OfferText{"2p", Wind::west}};
    const auto passing = [&](Figures call) { return verdict(Drill::call, table, {pass({0, 1}), pon(call)}); };
    CHECK(passing({900, 1}) == "none");
    CHECK(passing({.cost = 900, .shanten = 0, .win = 0.02}) == "easy");
    CHECK(passing({900, 0}) == "hard");
    CHECK(verdict(Drill::call, table, {pon({0, 0}), pass({900, 1})}) == "hard bold");
    CHECK(verdict(Drill::discard, table, {pon({0, 0}), pass({900, 1})}) == "none");
}

TEST_CASE("a win is hard where the usual fu give another payment") {
    const ProblemWin ron{.riichi = true};
    CHECK(level_of({.hand = "234m567p23678s99p1s"}, ron) == Level::easy);
    CHECK(level_of({.hand = "234m567p23678s99p1s"}, {ProblemWin::Way::tsumo}) == Level::medium);
    CHECK(level_of({.hand = "111m999p23678s55p1s"}, ron) == Level::hard);
    CHECK(level_of({.hand = "111m999p23678s55p1s", .dora = "9m8p"}, ron) == Level::easy);
}

TEST_CASE("a search gives a problem of its drill, which has a right answer") {
    for (const Drill drill : all_drills) {
        std::optional<Problem> problem;
        // These steps take any level, so few rounds are played.
        for (int step = 2 * choosy_steps; !problem; ++step) problem = find_problem({drill, Level::medium, 1}, step);
        const Question question = **question_of(*problem);
        CHECK(question.drill == drill);
        int right = 0;
        if (!question.moves.empty()) {
            const GradedMove first = *grade_move(*problem, question.moves.front());
            right += grade_move(*problem, first.rows.front().row.move)->right ? 1 : 0;
            CHECK_FALSE(grade_move(*problem, first.rows.back().row.move)->right);
        }
        for (const Payments& payments : question.payments) right += grade_payment(*problem, payments.total)->right;
        if (drill == Drill::waits) right += grade_waits(*problem, grade_waits(*problem, question.tiles)->found)->right;
        CHECK(right == 1);
    }
}

TEST_CASE("progress keeps the drills apart, and a streak lasts until a whole day is missed") {
    std::vector<Answer> answers(10, {5, Drill::waits, false});
    answers.push_back({7, Drill::waits, true});
    answers.push_back({8, Drill::call, true});
    const Progress progress = progress_of(answers, 9);
    const DrillProgress& waits = progress.drills[static_cast<int>(Drill::waits)];
    CHECK(waits.answered == 11);
    CHECK(waits.right == 1);
    CHECK(waits.trend.back() == 0.1);
    CHECK(progress.drills[static_cast<int>(Drill::call)].trend == std::vector{1.0});
    CHECK(progress.streak == 2);
    CHECK(progress_of(answers, 8).streak == 2);
    CHECK(progress_of(answers, 10).streak == 0);
}
