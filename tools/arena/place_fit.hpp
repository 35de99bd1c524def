#pragma once

#include <span>

#include "arena/model.hpp"

namespace haisai::arena {

/// The books as a round began, and where the game then ended.
struct PlaceLesson {
    Books books;
    ByPlayer<int> places;
};

/// Moves each weight a step either way for as long as that lowers the log loss. The games had the default rules.
void fit_places(PlaceWeights& weights, std::span<const PlaceLesson> lessons);

}  // namespace haisai::arena
