#pragma once

// How a round may end for one player.

#include <array>
#include <cstdint>

#include "common/network.hpp"

namespace haisai::mahjong {

/// An abort, where nothing changes hands, counts as `other_ron`.
enum Fate : std::uint8_t {
    own_ron,
    own_tsumo,
    deal_in,
    other_tsumo,
    other_ron,
    draw_in_tenpai,
    draw_in_noten,
    fate_count
};

using ByFate = std::array<float, fate_count>;

/// Each of `chances` times its factor, as shares of their sum.
[[nodiscard]] inline ByFate scaled(ByFate chances, const ByFate& factors) {
    float total = 1e-20F;
    for (int fate = 0; fate < fate_count; ++fate) total += chances[fate] *= factors[fate];
    for (float& chance : chances) chance /= total;
    return chances;
}

/// Wins are told apart by four times their base points, about what a non-dealer's ron takes. One between two sizes is a
/// mix of both.
inline constexpr std::array<float, 10> win_sizes{960, 1280, 1920, 2560, 3840, 5120, 8000, 12000, 16000, 32000};
inline constexpr int size_count = win_sizes.size();
using SizeShares = std::array<float, size_count>;

/// Adds a win of `points` to `shares`, so that their mean stays true.
constexpr void add_win(SizeShares& shares, float points, float weight) {
    int upper = 1;
    while (upper < size_count - 1 && win_sizes[upper] < points) ++upper;
    const float part =
        std::clamp((points - win_sizes[upper - 1]) / (win_sizes[upper] - win_sizes[upper - 1]), 0.0F, 1.0F);
    shares[upper - 1] += weight * (1 - part);
    shares[upper] += weight * part;
}

struct Forecast {
    ByFate fates{};
    /// Given a win by ron, and by tsumo.
    std::array<SizeShares, 2> sizes{};
    /// The chance of paying for a later riichi that doesn't win.
    float stick_lost = 0;

    [[nodiscard]] float win() const { return fates[own_ron] + fates[own_tsumo]; }
    /// Given a win.
    [[nodiscard]] float mean_size() const {
        float sum = 0;
        for (const Fate way : {own_ron, own_tsumo}) {
            for (int size = 0; size < size_count; ++size) sum += fates[way] * sizes[way][size] * win_sizes[size];
        }
        return win() > 0 ? sum / win() : 0;
    }
};

/// The inputs that all the moves of a position share come first.
inline constexpr int table_inputs = 56;
using RoundNetwork = Network<table_inputs + 120, 128, 64, 32>;

/// Where each part of a forecast lies among the network's outputs.
inline constexpr int first_size_output = fate_count;
inline constexpr int stick_output = first_size_output + 2 * size_count;

[[nodiscard]] inline Forecast forecast_from(const RoundNetwork::Output& output) {
    return {
        softmax<fate_count>(output.data()),
        {softmax<size_count>(&output[first_size_output]), softmax<size_count>(&output[first_size_output + size_count])},
        logistic(output[stick_output])};
}

}  // namespace haisai::mahjong
