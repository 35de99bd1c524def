#pragma once

// All that the adviser has learnt. docs/contributing/engine.md says how self-play gives it.

#include "common/network.hpp"
#include "mahjong/danger/profile.hpp"
#include "mahjong/engine/places.hpp"

namespace haisai::mahjong::engine {

using PaceNetwork = Network<24, 32, 16, 8>;
using SupplyNetwork = Network<36, 24, 12, 4>;
using LeafNetwork = Network<44, 64, 32, 24>;

struct FoldRates {
    /// The share of turns against a riichi on which a closed hand gains no safe tile, less what it saves up.
    float dry_turns;
    /// The tiles of a closed hand that turn out to be safe against a new riichi, and weren't against everyone.
    float windfall;
};

/// Nothing but floats, in the order of its file.
struct Rates {
    static constexpr int version = 1;

    PaceNetwork pace;
    SupplyNetwork supply;
    LeafNetwork leaves;
    PlaceWeights places;
    FoldRates folding;
};

struct Model {
    const ProfileWeights& opponents;
    const Rates& rates;
};

[[nodiscard]] Model fitted_model(const Rules& rules);

}  // namespace haisai::mahjong::engine
