#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "mahjong/game/round.hpp"

namespace haisai::mahjong {

/// Saved games depend on the walls, so any change to them needs a new name. docs/game.md defines this one.
inline constexpr std::string_view wall_version = "xoshiro256pp-1";

/// The 136 tiles of one round, in an order that depends only on the seed and the round's wind, number and honba.
class SeededWall {
public:
    static constexpr int size = kind_count * copies_per_kind;
    /// Where each part begins: 13 tiles for each seat from East, the live wall, and the dead wall's three parts.
    static constexpr int first_draw = seat_count * dealt_tiles;
    static constexpr int first_replacement = first_draw + live_wall;
    static constexpr int first_indicator = first_replacement + max_kans;
    static constexpr int first_ura = first_indicator + max_kans + 1;

    SeededWall(std::uint64_t seed, int round_index, int honba, bool red_fives);

    [[nodiscard]] Tile operator[](int place) const { return tiles_[place]; }

    /// The tile at `place`. A round that was dealt by hand may have used it up, and gets the next that is left.
    [[nodiscard]] Tile left_from(int place, const KnownTiles& known) const;

private:
    std::array<Tile, size> tiles_;
    bool red_fives_;
};

}  // namespace haisai::mahjong
