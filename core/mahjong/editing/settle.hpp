#pragma once

// What follows from a table as it was entered, though nobody entered it.

#include <optional>

#include "mahjong/danger/passes.hpp"

namespace haisai::mahjong {

struct Settled {
    /// With every player's passed tiles complete, and each called tile that no call has taken among the seen ones.
    Position position;
    /// By seat, the tiles that the order of play shows to have passed.
    BySeat<TileSet> worked_out{};
    /// With one, nothing is worked out.
    std::optional<Misfit> misfit;
};

/// `unpassed` holds, by seat, the worked-out tiles that the user has struck out.
[[nodiscard]] Settled settle(const Position& entered, const BySeat<TileSet>& unpassed = {});

}  // namespace haisai::mahjong
