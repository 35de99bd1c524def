#pragma once

// Fits a table of wait weights by log loss. Against a fresh riichi it is also held to what people's riichi wait on.

#include "arena/descent.hpp"
#include "arena/profile_lessons.hpp"

namespace haisai::arena {

/// The percent that deal in right after the declaration, from Satoshi Kobayashi's count of 1,300,316 riichi: without
/// suji and then with it, for 1 and 9, 2 and 8, 3 and 7, and the rest; half suji; honours with 0 to 3 copies out.
inline constexpr std::array<double, 13> published_percent{6.65, 7.72, 8.42, 11.56, 2.02, 3.50, 4.62,
                                                          2.81, 7.10, 4.29, 2.11,  0.28, 0.01};

class WaitFit {
public:
    explicit WaitFit(WaitFactors& mean);

    void add(const WaitLesson& lesson);
    void step(float rate, float follow);

    /// Of late, for each published class: what the table says, and what self-play's riichi waited on.
    [[nodiscard]] double said_percent(int tile_class) const {
        return 100 * classes_[tile_class].said / classes_[tile_class].tiles;
    }
    [[nodiscard]] double true_percent(int tile_class) const {
        return 100 * classes_[tile_class].waits / classes_[tile_class].tiles;
    }

private:
    struct Tally {
        double tiles = 1;
        double said = 0;
        double waits = 0;
    };

    /// The slope of the loss by each tile's chance.
    [[nodiscard]] Chances slopes_by_chance(const WaitLesson& lesson, const Chances& chances);

    WaitFactors& mean_;
    WaitFactors now_;
    Descent descent_;
    std::array<Tally, published_percent.size()> classes_;
};

}  // namespace haisai::arena
