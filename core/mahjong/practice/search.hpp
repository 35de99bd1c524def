#pragma once

// Makes problems from seeded self-play, at most one round a step.

#include "mahjong/practice/problem.hpp"

namespace haisai::mahjong::practice {

struct Wish {
    Drill drill;
    Level level;
    std::uint64_t seed;
};

/// The table that a problem is made at.
struct Setting {
    Rules rules;
    /// Unless given, the round's points; and in the last round the final points.
    std::optional<AdviceGoal> goal;
};

/// From this step on either answer will do, bold or careful, and from twice as many any level: a search soon ends.
inline constexpr int choosy_steps = 20;

/// Step number `step` of a search, from 0: ask for the next until one gives a problem. The same steps give the same.
[[nodiscard]] std::optional<Problem> find_problem(const Wish& wish, int step, const Setting& setting = {});

/// One of each daily drill, the same for everyone on a `day`, which counts from 1 January 1970.
[[nodiscard]] std::array<Wish, daily_drills.size()> daily_wishes(int day);

}  // namespace haisai::mahjong::practice
