#include "events.hpp"
#include "mahjong/review/course.hpp"
#include "mahjong/review/hindsight.hpp"
#include "mahjong/review/summary.hpp"
#include "mahjong/review/version.hpp"
#include "moves.hpp"

namespace haisai::wasm {

template <>
constexpr Layout layout<Decision>{.required = "event round turn played"};
template <>
constexpr Layout layout<Judgement>{.required = "advised grade cost"};
template <>
constexpr Layout layout<JudgedDecision>{.inlined = "decision judgement"};
template <>
constexpr Layout layout<CostlyDecision>{.inlined = "judged"};
template <>
constexpr Layout layout<KindTotal>{.required = "kind mistakes cost"};
template <>
constexpr Layout layout<ReviewSummary>{.required = "games best close minor major kinds costliest"};

struct ReviewOptions {
    std::optional<int> round;
};

namespace {

using PlayerNumber = Whole<0, seat_count - 1>;

Checked<std::vector<Decision>> find_decisions(const AnyGame& given, PlayerNumber player) {
    return decisions_in(given.game, static_cast<int>(player.value));
}

Checked<std::vector<JudgedDecision>> review_game(const AnyGame& given, PlayerNumber player, ReviewOptions options) {
    return review(given.game, static_cast<int>(player.value), options.round);
}

Checked<ReviewSummary> summarize(const std::vector<JudgedDecision>& decisions) { return summary_of(decisions); }

Checked<ReviewSummary> add_up(const std::vector<ReviewSummary>& summaries) { return sum_of(summaries); }

Checked<std::vector<CoursePoint>> course(const AnyGame& given) { return course_of(given.game); }

Checked<std::vector<Hindsight>> hindsight(const AnyGame& given, PlayerNumber player) {
    return hindsight_of(given.game, static_cast<int>(player.value));
}

}  // namespace

HAISAI_BINDINGS(review, bind<find_decisions>("decisionsIn", "game", "player"),
                bind<judge_move>("judgeMove", "position", "move"),
                bind<review_game>("review", "game", "player", "options"),
                bind<summarize>("summarizeReview", "decisions"), bind<add_up>("sumReviews", "summaries"),
                bind<course>("gameCourse", "game"), bind<hindsight>("hindsight", "game", "player"),
                bind<review_version>("reviewVersion"))

}  // namespace haisai::wasm
