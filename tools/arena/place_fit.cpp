#include "arena/place_fit.hpp"

namespace haisai::arena {
namespace {

double loss_of(const PlaceWeights& weights, std::span<const PlaceLesson> lessons) {
    double loss = 0;
    for (const auto& [books, places] : lessons) {
        for (int player = 0; player < max_seats; ++player)
            loss -= std::log(final_outlook(books, player, {}, weights).places[places[player] - 1] + 1e-4);
    }
    return loss;
}

}  // namespace

void fit_places(PlaceWeights& weights, std::span<const PlaceLesson> lessons) {
    constexpr int most_steps = 6;
    double least = loss_of(weights, lessons);
    for (const auto member : {&PlaceWeights::round_variance, &PlaceWeights::base_variance, &PlaceWeights::deal_variance,
                              &PlaceWeights::deal_drift}) {
        const bool is_drift = member == &PlaceWeights::deal_drift;
        for (const float change : {1.0F, -1.0F}) {
            for (int steps = 0; steps < most_steps; ++steps) {
                PlaceWeights tried = weights;
                tried.*member += is_drift ? change / 20 : change / 2;
                const bool is_possible =
                    (is_drift || tried.*member >= 0) && tried.base_variance + tried.round_variance > 0;
                const double loss = is_possible ? loss_of(tried, lessons) : least;
                if (loss >= least) break;
                least = loss;
                weights = tried;
            }
        }
    }
}

}  // namespace haisai::arena
