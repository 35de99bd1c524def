#pragma once

// Everything in the search is known for each number of draws left, and for two moods of the table.

#include <array>
#include <cstdint>

namespace haisai::mahjong::engine {

/// The table as it is now, and once one more opponent has declared riichi.
enum Mood : std::uint8_t { calm, alarmed };
inline constexpr std::array moods{calm, alarmed};

/// A number for each mood.
using Both = float __attribute__((vector_size(8)));

/// Three players draw most: 55 tiles, and a kan hands the turn straight back.
inline constexpr int most_draws = 19;

/// By the player's own draws left.
using Curve = std::array<Both, most_draws + 1>;

[[nodiscard]] inline Both both(float value) { return Both{value, value}; }
[[nodiscard]] inline Both larger(Both left, Both right) { return left < right ? right : left; }
/// `value` in each mood where `left` is more than `right`, and else 0.
[[nodiscard]] inline Both where_more(Both left, Both right, Both value) { return left > right ? value : Both{}; }
[[nodiscard]] inline float sum_of(Both value) { return value[calm] + value[alarmed]; }

}  // namespace haisai::mahjong::engine
