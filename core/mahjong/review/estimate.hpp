#pragma once

// A rate over games, with how far it can be trusted. Each game is one sample, since its decisions are much alike.

#include <cstdint>
#include <optional>
#include <span>

namespace haisai::mahjong {

/// One game's amount, and the size that it is a rate of.
struct Sample {
    double amount;
    double size;
};

/// With fewer, an interval would be too wide to say anything.
inline constexpr int games_for_margin = 4;

struct Estimate {
    double value = 0;
    /// Half of its 95% interval; absent with fewer than `games_for_margin`.
    std::optional<double> margin;
};

[[nodiscard]] Estimate estimate_of(std::span<const Sample> games);

/// Fewer games than this show no trend, however they lie.
inline constexpr int games_for_trend = 10;

/// `unclear` is a change that chance could explain.
enum class Trend : std::uint8_t { too_few_games, unclear, falling, rising };

/// Of the rate through `games`, which are in the order played.
[[nodiscard]] Trend trend_of(std::span<const Sample> games);

}  // namespace haisai::mahjong
