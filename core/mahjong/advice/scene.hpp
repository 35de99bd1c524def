#pragma once

// All that the moves of one position have in common, and the hand that each of them leaves.

#include "mahjong/danger/profile.hpp"

namespace haisai::mahjong {

struct Scene {
    Scene(const Position& at, int left, const ProfileWeights& weights);

    const Position& position;
    int tiles_left;
    Unseen unseen;
    /// What one unseen copy counts for: 1 where 100 tiles are unseen, so that rivers left out don't change a chance.
    float copy_weight;
    /// The han of one copy of each kind as a dora, and of a triplet of it as a value honour.
    Counts dora;
    Counts honour_han{};
    Profiles profiles;
    /// For each kind: the chance that it deals in now, and that it would if each opponent were tenpai.
    std::array<float, kind_count> risk{};
    std::array<float, kind_count> later_risk{};

    [[nodiscard]] int dora_in(Tile tile) const { return dora[tile.kind()] + (tile.is_red() ? 1 : 0); }
    [[nodiscard]] int dora_in(const Hand& hand) const;
    [[nodiscard]] float copies_of(TileSet kinds) const {
        return copy_weight * static_cast<float>(unseen.copies_of(kinds));
    }
};

/// The player's hand of 3n+1 tiles once a move is made and nobody has won on it.
struct Aftermath {
    Hand hand;
    std::optional<Tile> discard;
    bool riichi = false;
    bool ippatsu = false;
    /// A wait on any of these is furiten.
    TileSet barred;
    /// The others' turns before the player draws: none after a kan.
    int turns_to_draw = max_seats - 1;
    bool made_kan = false;
};

}  // namespace haisai::mahjong
