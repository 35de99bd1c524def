#pragma once

#include <cstdint>
#include <optional>

#include "mahjong/scoring/winning_hand.hpp"

namespace haisai::mahjong {

enum class FuReason : std::uint8_t {
    base,
    seven_pairs,
    closed_ron,
    tsumo,
    open_triplet,
    closed_triplet,
    open_kan,
    closed_kan,
    value_pair,
    double_wind_pair,
    wait,
    open_pinfu
};

struct FuLine {
    FuReason reason;
    int fu;
    /// Of a set, a pair or a wait.
    std::optional<Tile> tile;
};

struct Fu {
    int unrounded;
    /// Closed, with nothing that earns fu but the way it was won.
    bool pinfu;
};

/// The base, four sets, the pair, the wait and the way of winning.
using FuLines = SmallVector<FuLine, 8>;

/// Of a standard or seven-pairs reading.
[[nodiscard]] Fu fu_of(const WinningHand& hand, const WinReading& reading, bool closed);
/// The lines that add up to `fu_of`.
[[nodiscard]] FuLines fu_lines(const WinningHand& hand, const WinReading& reading);

inline constexpr int seven_pairs_fu = 25;

[[nodiscard]] constexpr int rounded_fu(int fu) { return fu == seven_pairs_fu ? fu : (fu + 9) / 10 * 10; }

}  // namespace haisai::mahjong
