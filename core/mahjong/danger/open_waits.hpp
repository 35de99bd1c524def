#pragma once

// The waits that an opponent can still have, counted in unseen tiles. Nothing here is estimated.

#include <array>

#include "mahjong/shape/waits.hpp"
#include "mahjong/table/position.hpp"

namespace haisai::mahjong {

/// The part of a tenpai hand that waits: 45m on 3m and 6m. Of two pairs, each is a part of its own.
struct WaitingPart {
    WaitShape shape;
    /// Within one suit. A pair holds its one kind twice.
    TileSet held;
    TileSet waits;

    /// 23456m: two two-sided parts joined by a tile, so it adds to the chances and nothing to the counts.
    [[nodiscard]] constexpr bool is_three_sided() const { return waits.size() == 3; }
};

struct OpenWait {
    WaitingPart part;
    /// The ways to take the part from the unseen tiles; never 0.
    int combinations;
};

/// For each suit 6 two-sided, 3 three-sided, 7 closed and 2 edge parts, and for each kind a pair and a single.
inline constexpr int waiting_part_count = 3 * 18 + 2 * kind_count;

/// Combinations by shape, indexed by `WaitShape` up to `single`.
using Combinations = std::array<int, 5>;

struct OpenWaits {
    /// In the opponent's river or passed. Furiten rules out every part that waits on one of these.
    TileSet safe;
    SmallVector<OpenWait, waiting_part_count> parts;
    /// What a hand of thirteen orphans could wait on; it needs no copy of the tile itself.
    TileSet thirteen_orphans;

    [[nodiscard]] std::array<Combinations, kind_count> combinations() const;
};

/// Every part, whatever is visible.
[[nodiscard]] std::span<const WaitingPart> waiting_parts();

[[nodiscard]] OpenWaits open_waits(const Opponent& opponent, const Unseen& unseen);

}  // namespace haisai::mahjong
