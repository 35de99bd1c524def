#pragma once

// What the player sees and believes of the table. All the moves of one position share it.

#include "mahjong/engine/model.hpp"

namespace haisai::mahjong::engine {

using ByKind = std::array<float, kind_count>;

struct Scene {
    Scene(const Position& at, const ProfileWeights& weights);

    const Position& position;
    const Rules& rules;
    int tiles_left;
    Unseen unseen;
    int unseen_total;
    /// The han of one copy of each kind as a dora, and of a triplet of it as a value honour.
    Counts dora;
    Counts honour_han{};
    TileSet value_honours;
    Profiles profiles;
    /// As in `ProfileWeights`.
    float dora_premium;
    /// For each kind, the chance that it deals in now.
    ByKind risk{};
    /// The kinds that no opponent in riichi can win on; all of them if there is none.
    TileSet safe_from_riichi = all_kinds;
    int opponents_in_riichi = 0;

    [[nodiscard]] int opponents() const { return rules.players - 1; }
    [[nodiscard]] int dora_in(Tile tile) const { return dora[tile.kind()] + (tile.is_red() ? 1 : 0); }
};

}  // namespace haisai::mahjong::engine
