#include <catch2/catch_test_macros.hpp>

#include "mahjong/review/summary.hpp"
#include "mahjong/review/version.hpp"
#include "support/tiles.hpp"

using namespace haisai::mahjong;
using namespace haisai::testing;

namespace {

AdviceRow row(MoveType type, int shanten = 1, double deal_in_now = 0, double deal_in = 0.1) {
    const bool has_tile = type == MoveType::discard || type == MoveType::riichi;
    return {.move = {type, has_tile ? std::optional(tile_of("5m")) : std::nullopt},
            .deal_in = deal_in,
            .deal_in_now = deal_in_now,
            .shanten = shanten};
}

JudgedDecision judged(int event, MoveGrade grade, int cost, std::optional<MistakeKind> kind = {}) {
    return {{.event = event}, {.grade = grade, .kind = kind, .cost = cost}};
}

}  // namespace

TEST_CASE("a mistake's kind follows from what the two moves disagree about") {
    using enum MoveType;
    const auto calm = [](const AdviceRow& own, const AdviceRow& best) { return kind_of_mistake(own, best, false); };
    const auto tense = [](const AdviceRow& own, const AdviceRow& best) { return kind_of_mistake(own, best, true); };
    CHECK(calm(row(discard, 2), row(discard, 1)) == MistakeKind::efficiency);
    CHECK(calm(row(discard, 1, 0.001, 0.13), row(discard)) == MistakeKind::efficiency);
    CHECK(calm(row(discard, 1), row(riichi, 0)) == MistakeKind::efficiency);
    CHECK(calm(row(riichi, 0), row(riichi, 0)) == MistakeKind::efficiency);
    CHECK(tense(row(discard, 1, 0.08), row(discard, 2)) == MistakeKind::push);
    CHECK(tense(row(riichi, 0, 0.08), row(discard, 1)) == MistakeKind::push);
    CHECK(tense(row(discard, 2, 0, 0.08), row(discard, 2, 0, 0.05)) == MistakeKind::push);
    CHECK(tense(row(discard, 1), row(riichi, 0, 0.08)) == MistakeKind::fold);
    CHECK(tense(row(discard, 0, 0.02), row(discard, 0, 0.08)) == MistakeKind::fold);
    CHECK(calm(row(discard, 1, 0), row(discard, 1, 0.012)) == MistakeKind::efficiency);
    CHECK(tense(row(discard, 0, 0.15), row(discard, 0, 0.18)) == MistakeKind::efficiency);
    CHECK(tense(row(discard, 2), row(discard, 1)) == MistakeKind::fold);
    CHECK(tense(row(discard, 0), row(riichi, 0)) == MistakeKind::riichi);
    CHECK(calm(row(riichi, 0), row(discard, 0)) == MistakeKind::riichi);
    AdviceRow narrower = row(discard, 1, 0.04);
    AdviceRow wider = row(discard);
    narrower.cost = 700;
    wider.win = 0.1;
    wider.win_points = 5000;
    CHECK(tense(narrower, wider) == MistakeKind::efficiency);
    CHECK(calm(row(pass), row(pon)) == MistakeKind::call);
    CHECK(tense(row(kan), row(discard)) == MistakeKind::call);
    CHECK(calm(row(pass), row(win)) == MistakeKind::ending);
    CHECK(calm(row(nine_terminals), row(discard)) == MistakeKind::ending);
}

TEST_CASE("each legal move is graded by its own row, and an illegal one is refused") {
    const Position position = position_of({.hand = "234m067p23678s99p1z", .tiles_left = 50});
    const auto rows = advise(position).value();
    for (const AdviceRow& each : rows) {
        const Judgement judgement = judge_move(position, each.move).value();
        CHECK(judgement.advised == rows[0].move);
        CHECK(std::abs(judgement.cost - each.cost) <= 0.5);
        CHECK((judgement.grade == MoveGrade::best) == (&each == rows.data()));
        CHECK(judgement.kind.has_value() == (&each != rows.data() && !each.close));
    }
    const Judgement broken = judge_move(position, {MoveType::discard, tile_of("0p")}).value();
    CHECK(broken.grade == MoveGrade::major);
    CHECK(broken.kind == MistakeKind::efficiency);
    CHECK(judge_move(position, {MoveType::discard, tile_of("1m")}).error().reason == "move-tiles-not-held");
    CHECK(review_version().size() > 8);
}

TEST_CASE("a summary counts only mistakes, and a sum of summaries keeps the costliest of all") {
    using enum MoveGrade;
    const std::vector one{judged(1, best, 0), judged(2, close, 30), judged(3, minor, 100, MistakeKind::call),
                          judged(4, major, 900, MistakeKind::push)};
    const ReviewSummary first = summary_of(one).value();
    CHECK(first.agreement == 0.5);
    CHECK(first.cost == 1000);
    REQUIRE(first.kinds.size() == 5);
    CHECK(first.kinds[0].kind == MistakeKind::push);
    CHECK(first.kinds[0].share == 0.9);

    std::vector<JudgedDecision> other;
    for (int event = 10; event < 16; ++event) other.push_back(judged(event, major, 500, MistakeKind::ending));
    const ReviewSummary both = sum_of(std::vector{summary_of(other).value(), first}).value();
    CHECK(both.games == 2);
    CHECK(both.agreement == 0.2);
    CHECK(both.cost_per_game == 2000);
    CHECK(both.kinds[0].kind == MistakeKind::ending);
    std::vector<std::pair<int, int>> costliest;
    costliest.reserve(both.costliest.size());
    for (const CostlyDecision& each : both.costliest) costliest.emplace_back(each.game, each.judged.decision.event);
    CHECK(costliest == std::vector<std::pair<int, int>>{{1, 4}, {0, 10}, {0, 11}, {0, 12}, {0, 13}});

    CHECK(sum_of({}).value().agreement == 0);
    CHECK_FALSE(summary_of(std::vector(3, judged(1, major, 1'000'000'000, MistakeKind::push))));
    CHECK_FALSE(summary_of(std::vector{judged(1, minor, -1, MistakeKind::push)}));
}
