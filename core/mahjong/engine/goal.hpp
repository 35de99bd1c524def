#pragma once

// What a player plays for. The adviser's rows are ordered by it.

#include <cstdint>
#include <variant>

#include "mahjong/table/seats.hpp"

namespace haisai::mahjong::engine {

/// The rule set's final points, or the points of this round alone.
enum class NamedGoal : std::uint8_t { placement, points };

struct PlaceGoal {
    /// What each place pays, from the first.
    PlayerList<double> places;
    /// What each 1,000 of the final score pays, counted from the starting points.
    double per_thousand = 0;
};

using Goal = std::variant<NamedGoal, PlaceGoal>;

/// Refuses a goal with another number of places than players, or that pays a worse result better.
[[nodiscard]] Checked<void> check_goal(const Goal& goal, const Rules& rules);

/// Any goal as one sum.
struct Tariff {
    BySeat<float> places{};
    /// For each 1,000 of the final score above `origin`, and for each 1,000 gained in this round.
    float per_thousand = 0;
    float origin = 0;
    float per_thousand_now = 0;
    /// How many times the default goal's pay is at stake. Margins grow with it.
    float scale = 1;
};

[[nodiscard]] Tariff tariff_of(const Goal& goal, const Rules& rules);

}  // namespace haisai::mahjong::engine
