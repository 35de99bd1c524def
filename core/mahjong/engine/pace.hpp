#pragma once

// How an opponent goes on from here: when it wins, declares riichi, or comes to wait.

#include "mahjong/engine/curve.hpp"
#include "mahjong/engine/scene.hpp"

namespace haisai::mahjong::engine {

/// The network's outputs. A lap is the others' turns between two of the player's own.
enum PaceOutput : std::uint8_t {
    /// Log odds that in the lap it wins by tsumo, wins by ron from another opponent, or declares riichi.
    wins_by_tsumo,
    wins_from_another,
    declares_riichi,
    /// Log odds that it is tenpai, if this lap ends in an exhaustive draw.
    ends_in_tenpai,
    /// The logarithm of what its present wait chances must be multiplied by, for the discard that begins the lap.
    readiness,
    /// Logarithms of a non-dealer's points over `profile_points`.
    size_by_ron,
    size_by_tsumo
};

/// A later discard of the player's own, which begins a lap.
struct Later {
    int tiles_left;
    Mood mood;
    bool own_riichi;
};

/// What the pace is told of one opponent as it seems now.
class Portrait {
public:
    Portrait(const Scene& scene, const Profile& profile);

    [[nodiscard]] PaceNetwork::Input input_at(Later later) const;

private:
    PaceNetwork::Input now_;
    int tiles_left_;
    /// The chance that a new riichi is this opponent's.
    float share_of_riichi_;
};

}  // namespace haisai::mahjong::engine
