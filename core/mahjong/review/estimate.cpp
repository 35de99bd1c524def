#include "mahjong/review/estimate.hpp"

#include <cmath>

namespace haisai::mahjong {
namespace {

/// Student's t for a 95% interval, within 2% from two degrees of freedom on.
double t_95(double freedom) { return 1.96 + 2.37 / freedom + 4.6 / (freedom * freedom); }

}  // namespace

Estimate estimate_of(std::span<const Sample> games) {
    Sample all{};
    for (const auto& [amount, size] : games) all = {all.amount + amount, all.size + size};
    if (all.size <= 0) return {};
    const double rate = all.amount / all.size;
    if (std::ssize(games) < games_for_margin) return {rate};
    const auto count = static_cast<double>(games.size());
    double squares = 0;
    for (const auto& [amount, size] : games) squares += std::pow(amount - rate * size, 2);
    return {rate, t_95(count - 1) * std::sqrt(squares * count / (count - 1)) / all.size};
}

Trend trend_of(std::span<const Sample> games) {
    if (std::ssize(games) < games_for_trend) return Trend::too_few_games;
    // A line through the games' rates, each weighed by its size, with an error that allows them to vary unequally.
    const double rate = estimate_of(games).value;
    double sizes = 1e-9;
    double middle = 0;
    for (std::size_t game = 0; game < games.size(); ++game) {
        sizes += games[game].size;
        middle += games[game].size * static_cast<double>(game);
    }
    middle /= sizes;
    double slope = 0;
    double squares = 0;
    for (std::size_t game = 0; game < games.size(); ++game) {
        const double part = (static_cast<double>(game) - middle) * (games[game].amount - rate * games[game].size);
        slope += part;
        squares += part * part;
    }
    if (std::abs(slope) <= t_95(static_cast<double>(games.size()) - 2) * std::sqrt(squares) + 1e-9)
        return Trend::unclear;
    return slope < 0 ? Trend::falling : Trend::rising;
}

}  // namespace haisai::mahjong
