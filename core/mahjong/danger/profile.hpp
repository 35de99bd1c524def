#pragma once

// What the table tells of each opponent's hand, in riichi or not.

#include <optional>

#include "common/network.hpp"
#include "mahjong/danger/danger.hpp"

namespace haisai::mahjong {

using ProfileNetwork = Network<64, 48, 24, 8>;

/// The network's outputs: log odds, and then logarithms of points over `profile_points`.
enum ProfileOutput : std::uint8_t { is_tenpai, can_ron, wins_round, is_tenpai_at_draw, has_flush, ron_size, win_size };
inline constexpr float profile_points = 5000;

/// Nothing but floats, in the order of its file.
struct ProfileWeights {
    static constexpr int version = 1;

    ProfileNetwork network;
    /// Of the waits of a riichi, and of any other player that can win by ron.
    weights::Table riichi;
    weights::Table silent;
    /// How many times a plain tile's cost it is to deal in with a dora or a red five.
    float dora_premium;
};

[[nodiscard]] const ProfileWeights& fitted_profile(const Rules& rules);

/// What one opponent seems to hold.
struct Profile {
    Wind seat;
    bool riichi;
    int calls;
    /// Any of them is no closed kan.
    bool is_open;
    float tenpai;
    /// Tenpai with a yaku, and not furiten.
    float can_ron;
    float wins_round;
    /// Given that the round ends in an exhaustive draw.
    float tenpai_at_draw;
    /// Without honba or sticks: the mean of a ron on a plain tile now, and of any win that it goes on to.
    float ron_points;
    float win_points;
    /// The suit that its calls and discards point to, and the chance that it is making a flush of it.
    int suit;
    float flush;
    /// Each tile's chance of being a wait, given `can_ron`.
    std::array<float, kind_count> waits;

    [[nodiscard]] bool is_likely_waiting() const { return can_ron >= 0.4F; }
    [[nodiscard]] float deal_in(Kind kind) const { return can_ron * waits[kind]; }
};

/// In turn order from the player. A seat that the position leaves out is taken to be closed, and not in riichi.
using Profiles = SmallVector<Profile, max_seats - 1>;

[[nodiscard]] Profiles profiles_of(const Position& position, const Unseen& unseen, int tiles_left,
                                   const ProfileWeights& weights);
[[nodiscard]] inline Profiles profiles_of(const Position& position, const Unseen& unseen, int tiles_left) {
    return profiles_of(position, unseen, tiles_left, fitted_profile(position.rules));
}

/// What the network is shown of one opponent.
[[nodiscard]] ProfileNetwork::Input profile_input(const Position& position, const Opponent& opponent,
                                                  const Unseen& unseen, int tiles_left);

/// The han that one copy of each kind is worth as a dora.
[[nodiscard]] Counts dora_counts(const Position& position);

/// The suit of its calls if they share one, or else the suit that it has discarded least.
[[nodiscard]] int likely_suit(const Opponent& opponent, const Rules& rules);

}  // namespace haisai::mahjong
