#pragma once

// Ways in which people stray from the adviser. Some players of self-play have them, so that the adviser learns what
// happens at a table of people, and not only at one of its own copies.

#include "arena/model.hpp"

namespace haisai::arena {

struct Habits {
    /// How many more times than it should it minds a riichi, while it isn't tenpai itself.
    float fear_of_riichi = 0;
    /// The part of the danger from the other hands that it overlooks.
    float blindness = 0;
    /// In final points: its dislike of opening its hand.
    float reluctance = 0;

    /// What the move gains in this player's eyes, in final points.
    [[nodiscard]] float liking(const Appraisal& move, const Scene& scene) const;
};

/// One player in three has none.
[[nodiscard]] Habits any_habits(Random& random);

}  // namespace haisai::arena
