#pragma once

// What it is worth to give a hand up. A folding player spends its tiles from the safest on, and only on the turns
// that bring it no new safe tile, so the cost is a sum over its few safest tiles.

#include "mahjong/engine/horizon.hpp"
#include "mahjong/value/concealed.hpp"

namespace haisai::mahjong::engine {

/// The last of these stands for all that follow it.
inline constexpr int fold_depth = 5;

/// How many times a drawn tile's risk each of a hand's safest tiles has: first against the table as it is, and then
/// against a new riichi.
using Exposure = std::array<float, 2 * fold_depth>;

/// One figure of folding at a draw: without any risk, and what each unit of an `Exposure` adds.
struct FoldCosts {
    Curve base{};
    std::array<Curve, std::tuple_size_v<Exposure>> by_tile{};

    [[nodiscard]] Both added_by(const Exposure& exposure, int draws) const {
        Both sum{};
        for (std::size_t tile = 0; tile < exposure.size(); ++tile) sum += by_tile[tile][draws] * exposure[tile];
        return sum;
    }
};

[[nodiscard]] FoldCosts fold_costs(const Horizon& horizon, const Losses& losses, const FoldRates& rates);

/// Some of the useless draws: their share of all, and how many times the mean risk the discard for them has.
struct Grade {
    float share;
    Both risk;
};
/// The drawn tiles in three parts from the safest, and then the draws that the hand keeps in place of a safer tile.
using Grades = std::array<Grade, 4>;

/// Ranks the kinds by their risk.
class SafetyOrder {
public:
    SafetyOrder(const Scene& scene, const Horizon& horizon, const Losses& pay);

    /// The player has already got `passed` through.
    [[nodiscard]] Exposure exposure_of(const value::Concealed& tiles, TileSet passed) const;
    /// Of a hand this many steps from tenpai.
    [[nodiscard]] Grades grades_of(const Exposure& exposure, int distance) const;
    /// Against the table as it is, with its cost; 1 for a drawn tile's.
    [[nodiscard]] float danger_of(Kind kind) const { return rankings_[calm].danger[kind]; }

private:
    struct Ranking {
        ByKind danger{};
        /// Each kind's place from the safest, and the kind in each place.
        std::array<std::uint8_t, kind_count> place{};
        std::array<std::uint8_t, kind_count> kinds{};
    };

    [[nodiscard]] static Ranking ranked(const Scene& scene, const ByKind& costs);

    std::array<Ranking, 2> rankings_;
    std::array<Both, 3> grades_{};
    /// The share of the table's danger that a tile loses by having been let go.
    float relief_of_passing_ = 0;
};

}  // namespace haisai::mahjong::engine
