#pragma once

// One game of four copies of a model, and all that it teaches.

#include "arena/place_fit.hpp"
#include "arena/profile_lessons.hpp"
#include "arena/round_lessons.hpp"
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
    std::vector<ProfileLesson> profile;
    std::vector<WaitLesson> waits;
    std::vector<PlaceLesson> places;
    std::vector<RonLesson> rons;
    Tally tally;
};

/// `guidance` is the weight of a rule of thumb, which leads a model that has yet to see a win.
[[nodiscard]] Lessons play_to_learn(const AdviceWeights& weights, std::uint64_t seed, float guidance);

}  // namespace haisai::arena
