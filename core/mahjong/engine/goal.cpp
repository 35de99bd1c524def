#include "mahjong/engine/goal.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "mahjong/game/books.hpp"

namespace haisai::mahjong::engine {
namespace {

constexpr double most_pay = 100'000;
/// The usual gap between the first's and the last's final score, in thousands.
constexpr float usual_spread = 35;
/// What lies between first and last under Tenhou's uma and oka, with that gap.
constexpr float usual_stake = 60 + usual_spread;
/// Where the places are settled whatever happens, points still tell the moves apart.
constexpr float tie_break = 2e-4F;

}  // namespace

Checked<void> check_goal(const Goal& goal, const Rules& rules) {
    const auto* own = std::get_if<PlaceGoal>(&goal);
    if (own == nullptr) return {};
    if (std::ssize(own->places) != rules.players)
        return refuse(ErrorCode::contradiction, Reason::goal_places, "goal.places", {{"count", rules.players}});
    const auto is_in_range = [](double pay) { return std::abs(pay) <= most_pay; };
    if (!std::ranges::all_of(own->places, is_in_range) || !is_in_range(own->per_thousand))
        return refuse(ErrorCode::out_of_range, Reason::goal_too_large, "goal", {{"max", static_cast<int>(most_pay)}});
    const bool pays_nothing = own->places.front() == own->places.back() && own->per_thousand == 0;
    if (!std::ranges::is_sorted(own->places, std::greater()) || own->per_thousand < 0 || pays_nothing)
        return refuse(ErrorCode::contradiction, Reason::goal_order, "goal");
    return {};
}

Tariff tariff_of(const Goal& goal, const Rules& rules) {
    Tariff tariff;
    if (const auto* own = std::get_if<PlaceGoal>(&goal)) {
        std::ranges::copy(own->places, tariff.places.begin());
        tariff.per_thousand = static_cast<float>(own->per_thousand);
        tariff.origin = static_cast<float>(rules.starting_points);
    } else if (std::get<NamedGoal>(goal) == NamedGoal::placement) {
        std::ranges::copy(place_bonuses(rules), tariff.places.begin());
        tariff.per_thousand = 1;
        tariff.origin = static_cast<float>(rules.return_points);
    } else {
        tariff.per_thousand_now = 1;
    }
    const float stake = tariff.places.front() - tariff.places[rules.players - 1] +
                        usual_spread * (tariff.per_thousand + tariff.per_thousand_now);
    tariff.scale = stake / usual_stake;
    if (tariff.per_thousand == 0 && tariff.per_thousand_now == 0) tariff.per_thousand_now = tie_break * tariff.scale;
    return tariff;
}

}  // namespace haisai::mahjong::engine
