#pragma once

// One game of four copies of a model, and all that it teaches.

#include "arena/place_fit.hpp"
#include "arena/profile_lessons.hpp"
#include "arena/rival.hpp"
#include "arena/tally.hpp"

namespace haisai::arena {

/// A ron to a riichi.
struct RonLesson {
    bool to_dealer;
    bool on_dora;
    int points;
};

struct Lessons {
    std::vector<RoundLesson> round;
    std::vector<PairLesson> pairs;
    std::vector<ProfileLesson> profile;
    std::vector<WaitLesson> waits;
    std::vector<PlaceLesson> places;
    std::vector<RonLesson> rons;
    Tally tally;
};

struct Schooling {
    /// The weight of a rule of thumb, which leads a model that has yet to see a win.
    float guidance = 0;
    /// It doubles the work, and teaches little until the forecasts are roughly right.
    bool follows_rivals = false;
};

[[nodiscard]] Lessons play_to_learn(const AdviceWeights& weights, std::uint64_t seed, Schooling schooling);

}  // namespace haisai::arena
