#pragma once

// Two things that the network learns poorly are looked at again.
//
// It estimates a hand's shape, where the value search counts it. So when a few discards of a hand at 1- or
// 2-shanten are close, each is searched, and its forecast moves by what the search finds that the network did not.
//
// It has seen few silent tenpai that are too good to fold. So such a hand is also weighed as one that holds on to the
// end, by the forecast for its riichi.

#include <span>
#include <vector>

#include "mahjong/advice/appraisal.hpp"

namespace haisai::mahjong {

/// What sets one contender apart from the mean of all, once for each sort of table.
using Findings = std::array<float, 18>;

/// What each finding adds to the logarithms of the chance of winning and of the win's size.
struct SecondLookWeights {
    Findings win;
    Findings size;
    /// How many times likelier each fate is for a hand that holds on in silence than for its riichi.
    ByFate silence;
};

struct Contender {
    /// Its place among the rows.
    int row;
    Findings findings;
};

/// The most hands that one second look searches.
inline constexpr int second_look_budget = 40'000;

/// Of `rows`, which are sorted. None if the first is clearly best, or the search can't help or would overrun its
/// budget.
[[nodiscard]] std::vector<Contender> search_contenders(std::span<const Appraisal> rows, const Scene& scene,
                                                       AdviceGoal goal);

/// The riichi on the same discard, if `row` may hold on in silence at a table where nobody threatens; else null.
[[nodiscard]] const Appraisal* riichi_beside(const Appraisal& row, std::span<const Appraisal> rows, const Scene& scene);

[[nodiscard]] Forecast corrected(Forecast forecast, const Findings& findings, const SecondLookWeights& weights);

}  // namespace haisai::mahjong
