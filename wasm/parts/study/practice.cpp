#include "advice.hpp"
#include "mahjong/practice/grading.hpp"
#include "mahjong/practice/progress.hpp"
#include "mahjong/practice/question.hpp"
#include "mahjong/practice/search.hpp"

namespace haisai::wasm {

using namespace practice;

template <>
constexpr Layout layout<ProblemWin>{.required = "by", .omits_empty = true};
template <>
constexpr Layout layout<Problem>{.required = "position"};
template <>
constexpr Layout layout<Answer>{.required = "day drill right", .ignores_other_keys = true};

struct ProblemView {
    PositionText position;
    std::optional<ProblemWin> win;
};
template <>
constexpr Layout layout<ProblemView>{.omits_absent = true};

struct SearchStep {
    Drill drill;
    Level level;
    Seed seed;
    Whole<0, 1'000'000> step;
};
template <>
constexpr Layout layout<SearchStep>{.required = "drill level seed"};

namespace {

std::optional<ProblemView> search_step(const SearchStep& search) {
    const Wish wish{search.drill, search.level, static_cast<std::uint64_t>(search.seed.value)};
    const auto problem = find_problem(wish, static_cast<int>(search.step.value));
    if (!problem) return {};
    return ProblemView{write_position(problem->position), problem->win};
}

Checked<GradedWaits> grade_marks(const Problem& problem, const std::vector<Tile>& marked) {
    return grade_waits(problem, kinds_in(marked));
}

Progress progress_by(const std::vector<Answer>& answers, int today) { return progress_of(answers, today); }

}  // namespace

HAISAI_BINDINGS(practice, bind<search_step>("findProblem", "search"), bind<daily_wishes>("dailySet", "day"),
                bind<question_of>("questionOf", "problem"), bind<grade_move>("gradeMove", "problem", "move"),
                bind<grade_marks>("gradeWaits", "problem", "marked"),
                bind<grade_payment>("gradePayment", "problem", "total"),
                bind<progress_by>("practiceProgress", "answers", "today"))

}  // namespace haisai::wasm
