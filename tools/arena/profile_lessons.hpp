#pragma once

// What an opponent's true hand teaches about reading it.

#include <optional>

#include "arena/model.hpp"
#include "mahjong/game/record.hpp"

namespace haisai::arena {

struct ProfileLesson {
    ProfileNetwork::Input input;
    Wind seat;
    /// By output; absent where this hand says nothing of it.
    std::array<std::optional<float>, ProfileNetwork::outputs> targets;

    /// Of the log loss, and for a size of the gamma deviance, which the mean minimises.
    [[nodiscard]] ProfileNetwork::Output slope(const ProfileNetwork::Output& output) const;
    /// Adds what only the end of the round tells.
    void finish(const RoundRecord& round, const Rules& rules);
};

struct WaitLesson {
    Clues clues;
    OpenWaits open;
    TileSet waits;
    bool riichi;
    /// For a riichi that has just been declared: the copies of each kind that lie face up.
    std::optional<Counts> face_up_at_riichi;
};

/// The waits on which `seat` could win by ron now; none in furiten.
[[nodiscard]] TileSet ron_waits(const Round& round, Wind seat);

[[nodiscard]] ProfileLesson profile_lesson(const Scene& scene, const Round& round, Wind seat, Random& random);
[[nodiscard]] WaitLesson wait_lesson(const Scene& scene, const Opponent& opponent, TileSet waits);

/// Its riichi tile is the last discard of all.
[[nodiscard]] inline bool has_just_declared(const Discards& discards) {
    return discards.riichi && *discards.riichi + 1 == std::ssize(discards.river) && discards.passed.empty();
}

}  // namespace haisai::arena
