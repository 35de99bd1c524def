#include "advice.hpp"
#include "mahjong/practice/grading.hpp"
#include "mahjong/practice/progress.hpp"
#include "mahjong/practice/question.hpp"
#include "mahjong/practice/search.hpp"

namespace haisai::wasm {

using namespace practice;

template <>
constexpr Layout layout<Payments>{.name = "Payment"};
template <>
constexpr Layout layout<Progress>{.name = "PracticeProgress"};
template <>
constexpr Layout layout<Wish>{.name = "ProblemWish"};
template <>
constexpr Layout layout<Level>{.name = "ProblemLevel"};
template <>
constexpr Layout layout<ProblemWin>{.required = "by", .omits_empty = true, .has_one_type = true};
template <>
constexpr Layout layout<Problem>{.required = "position"};
template <>
constexpr Layout layout<Answer>{.name = "PracticeAnswer", .required = "day drill right", .ignores_other_keys = true};

/// A win asks for its payment, 3n+1 tiles with nothing on offer for their waits, and all else for a move.
struct ProblemView {
    Position position;
    /// On the last concealed tile. `ura` holds the indicators.
    std::optional<ProblemWin> win;
    /// What a move is judged by; "points" unless given.
    std::optional<AdviceGoal> goal;
};
template <>
constexpr Layout layout<ProblemView>{.omits_absent = true};

struct SearchStep {
    Drill drill;
    Level level;
    Seed seed;
    Whole<0, 1'000'000> step;
    Setting setting;
};
template <>
constexpr Layout layout<SearchStep>{.required = "drill level seed", .inlined = "setting"};

namespace {

Checked<std::optional<ProblemView>> search_step(const SearchStep& search) {
    const auto& [rules, goal] = search.setting;
    if (auto sound = engine::check_goal(goal.value_or(NamedGoal::points), rules); !sound)
        return std::unexpected(sound.error());
    const Wish wish{search.drill, search.level, static_cast<std::uint64_t>(search.seed.value)};
    return find_problem(wish, static_cast<int>(search.step.value), search.setting)
        .transform([](const Problem& problem) {
            const auto* named = std::get_if<NamedGoal>(&problem.goal);
            const bool is_usual = named != nullptr && *named == NamedGoal::points;
            return ProblemView{problem.position, problem.win, is_usual ? std::nullopt : std::optional(problem.goal)};
        });
}

Checked<GradedWaits> grade_marks(const Problem& problem, const std::vector<Tile>& marked) {
    return grade_waits(problem, kinds_in(marked));
}

Progress progress_by(const std::vector<Answer>& answers, int today) { return practice::progress_of(answers, today); }

}  // namespace

EMSCRIPTEN_BINDINGS(practice) {
    /// Plays at most one round. Ask with `step` 0, 1, 2… until it gives a problem; the same steps give the same.
    bind<search_step>("findProblem", "search");
    /// One wish for each of the five daily drills.
    bind<daily_wishes>("dailySet", "day");
    /// null where there is nothing to ask: no choice of moves, no tenpai, or no win.
    bind<question_of>("questionOf", "problem");
    /// Whether the move is right, beside the adviser's rows.
    bind<grade_move>("gradeMove", "problem", "move");
    /// Whether `marked` are the waits, and which were found, wrong or missed.
    bind<grade_marks>("gradeWaits", "problem", "marked");
    /// `total` is that of one of the question's `payments`.
    bind<grade_payment>("gradePayment", "problem", "total");
    /// `answers` are in the order given.
    bind<progress_by>("practiceProgress", "answers", "today");
}

}  // namespace haisai::wasm
