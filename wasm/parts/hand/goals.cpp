#include "goal.hpp"
#include "mahjong/engine/rank_goal.hpp"
#include "mahjong/explain/last_round.hpp"

namespace haisai::wasm {

template <>
constexpr Layout layout<engine::RankedGame>{.required = "site room rank", .choices = "players:3,4"};
template <>
constexpr Layout layout<Requirement>{.omits_absent = true};
template <>
constexpr Layout layout<Requirement::Way>{.name = "WinningWay"};
template <>
constexpr Layout layout<RequirementMet>{.inlined = "requirement", .omits_absent = true};

namespace {

std::vector<engine::RankedRooms> rooms_for(const std::optional<Rules>& rules) {
    return engine::ranked_rooms(rules.value_or(Rules{}).players);
}

Checked<engine::Goal> goal_named(const std::string& name, const std::optional<Rules>& rules) {
    return engine::read_goal(name, rules.value_or(Rules{}));
}

std::vector<Requirement> requirements_at(const UnfinishedPosition& position) { return requirements_of(position); }

std::optional<LastRound> last_round_at(const UnfinishedPosition& position, const HandPlan& plan) {
    return last_round_of(position, plan);
}

}  // namespace

EMSCRIPTEN_BINDINGS(goals) {
    /// The rank points of a game on Tenhou or Mahjong Soul, as a goal.
    bind<engine::rank_goal>("rankGoal", "game");
    /// The rooms and ranks that `rankGoal` takes.
    bind<rooms_for>("rankedRooms", "rules");
    /// A goal by its name in a link: "placement", "points", "place", "houou-dan-8", "90_45_0_-135", or with what each
    /// 1,000 points pay, "15_5_-5_-15~1".
    bind<goal_named>("readGoal", "name", "rules");
    /// For each better place and each way of winning, the cheapest hand that reaches it if the game then ends.
    bind<requirements_at>("requirements", "position");
    /// Those, with whether the hand meets them, and what dealing in and a draw would do. null before the last round.
    bind<last_round_at>("lastRound", "position", "plan");
}

}  // namespace haisai::wasm
