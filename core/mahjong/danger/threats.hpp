#pragma once

// The opponents' profiles, as a player would have them told.

#include <vector>

#include "mahjong/danger/profile.hpp"

namespace haisai::mahjong {

enum class NumberSuit : std::uint8_t { m, p, s };

struct TileChance {
    Tile tile;
    double chance;
};

struct OpponentThreat {
    Wind seat;
    bool riichi;
    double tenpai;
    /// The mean cost of dealing in to it, with the honba.
    double points;
    /// The suit that it seems to collect, and the chance that its hand is within a tile of a flush of it.
    NumberSuit suit;
    double flush;
    /// The chance of dealing in with each kind, `tenpai` included.
    std::array<TileChance, kind_count> tiles;
};

/// The profiles with the position's `assumed_tiles_left`.
[[nodiscard]] Profiles profiles_of(const Position& position);

/// The profile of an opponent's `seat`.
[[nodiscard]] const Profile& profile_at(const Profiles& profiles, Wind seat);

/// Each tile's chance of dealing in to at least one of them, their waits taken as independent.
[[nodiscard]] Chances deal_in_to_any(const Profiles& profiles);

/// The mean cost of dealing in to an opponent with `tile`, with the honba.
[[nodiscard]] double ron_cost(const Profile& profile, Tile tile, const Position& position);

/// The seats that a player should defend against, from East. "Threatened" means that there is one.
[[nodiscard]] std::vector<Wind> threatening_seats(const Position& position);

/// For each other seat, from East.
[[nodiscard]] std::vector<OpponentThreat> threats_of(const Position& position);

}  // namespace haisai::mahjong
