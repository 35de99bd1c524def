#pragma once

#include <span>
#include <vector>

#include "mahjong/practice/problem.hpp"

namespace haisai::mahjong::practice {

struct Answer {
    /// From 1 January 1970.
    int day;
    Drill drill;
    bool right;
};

/// A player's form in a drill is the share right of this many answers, and its trend is told for so many.
inline constexpr int form_answers = 10;
inline constexpr int trend_answers = 50;

struct DrillProgress {
    Drill drill;
    int answered = 0;
    int right = 0;
    /// The form after each of the last answers, the latest last.
    std::vector<double> trend;
};

struct Progress {
    /// The days in a row with an answer, up to today or to yesterday.
    int streak = 0;
    int form_answers = practice::form_answers;
    std::vector<DrillProgress> drills;
};

/// `answers` are in the order given.
[[nodiscard]] Progress progress_of(std::span<const Answer> answers, int today);

}  // namespace haisai::mahjong::practice
