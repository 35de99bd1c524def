#include "advice.hpp"
#include "events.hpp"
#include "mahjong/review/course.hpp"
#include "mahjong/review/hindsight.hpp"
#include "mahjong/review/progress.hpp"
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

template <>
constexpr Layout layout<HabitTotal>{.required = "habit mistakes cost"};
template <>
constexpr Layout layout<ResultSplit>{.required = "result errors rest"};
template <>
constexpr Layout layout<GameRecord>{.required = "players scale summary habits counts", .choices = "players:3,4"};
template <>
constexpr Layout layout<Estimate>{.name = "RateEstimate"};

struct ReviewOptions {
    std::optional<int> round;
    AdviceGoal goal = NamedGoal::placement;
};

namespace {

using PlayerNumber = Whole<0, max_seats - 1>;

Checked<std::vector<Decision>> find_decisions(const AnyGame& given, PlayerNumber player) {
    return decisions_in(given.game, static_cast<int>(player.value));
}

Checked<std::vector<JudgedDecision>> review_game(const AnyGame& given, PlayerNumber player,
                                                 const ReviewOptions& options) {
    return review(given.game, static_cast<int>(player.value), options.round, options.goal);
}

Checked<Judgement> judge(const Position& position, const Move& move, const AdviceOptions& options) {
    return judge_move(position, move, options.goal);
}

Checked<ReviewSummary> summarize(const std::vector<JudgedDecision>& decisions) { return summary_of(decisions); }

Checked<ReviewSummary> add_up(const std::vector<ReviewSummary>& summaries) { return sum_of(summaries); }

Checked<GameRecord> record_game(const AnyGame& given, PlayerNumber player, const std::vector<JudgedDecision>& decisions,
                                const AdviceOptions& options) {
    return record_of(given.game, static_cast<int>(player.value), decisions, options.goal);
}

Checked<std::optional<PlayerProgress>> progress_in(const std::vector<GameRecord>& records) {
    return mahjong::progress_of(records);
}

Checked<std::vector<CoursePoint>> course(const AnyGame& given) { return course_of(given.game); }

Checked<std::vector<Hindsight>> hindsight(const AnyGame& given, PlayerNumber player) {
    return hindsight_of(given.game, static_cast<int>(player.value));
}

}  // namespace

EMSCRIPTEN_BINDINGS(review) {
    /// Each time that `player` had two legal moves or more, and the log shows which it chose.
    bind<find_decisions>("decisionsIn", "game", "player");
    /// A legal move beside the adviser's first.
    bind<judge>("judgeMove", "position", "move", "options");
    /// Judges `player`'s decisions: all, or those of one round, counted from 0.
    bind<review_game>("review", "game", "player", "options");
    /// What one game's decisions come to.
    bind<summarize>("summarizeReview", "decisions");
    /// One summary of many.
    bind<add_up>("sumReviews", "summaries");
    /// All that a reviewed game adds to a player's progress, with its result split into errors and the rest.
    bind<record_game>("gameRecord", "game", "player", "decisions", "options");
    /// The error rate and its trend, the habits and the usual figures. `records` are in the order played; null for
    /// none.
    bind<progress_in>("playerProgress", "records");
    /// The scores and the chances of each place as each round began, and after the last one if that is over.
    bind<course>("gameCourse", "game");
    /// What each opponent holds after the last event, beside what `threats` believes; in the order of play.
    bind<hindsight>("hindsight", "game", "player");
    /// Changes with the adviser. A stored review should keep it.
    bind<review_version>("reviewVersion");
}

}  // namespace haisai::wasm
