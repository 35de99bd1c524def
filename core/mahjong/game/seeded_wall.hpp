#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "mahjong/game/round.hpp"

namespace haisai::mahjong {

/// Saved games depend on the walls, so any change to them needs a new name. docs/game.md defines this one.
inline constexpr std::string_view wall_version = "xoshiro256pp-1";

/// How a seed gives a round's tiles after the deal: from the wall that it shuffled, or each by lot among the tiles
/// that no event has shown. A round that was dealt elsewhere needs the second to be fair.
enum class Drawing : std::uint8_t { from_wall, from_unseen };

/// The tiles of one round, in an order that depends only on the seed and the round's wind, number and honba: 13 for
/// each seat from East, the live wall, and the dead wall's replacements, indicators and ura indicators.
class SeededWall {
public:
    SeededWall(std::uint64_t seed, int round_index, int honba, const Rules& rules);

    [[nodiscard]] int size() const { return static_cast<int>(tiles_.size()); }
    [[nodiscard]] Tile operator[](int place) const { return tiles_[place]; }

    /// Where each of these lies, with `nth` from 0.
    [[nodiscard]] int draw(int nth) const { return rules_.players * dealt_tiles + nth; }
    [[nodiscard]] int replacement(int nth) const;
    [[nodiscard]] int indicator(int nth) const { return size() - dead_wall + max_kans + nth; }
    [[nodiscard]] int ura(int nth) const { return indicator(max_kans + 1 + nth); }

    /// The tile at `place`. A round that was dealt by hand may have used it up, and gets the next that is left.
    [[nodiscard]] Tile left_from(int place, const KnownTiles& known) const;
    /// Any tile that is left, each as likely as another. The lot depends on `place`.
    [[nodiscard]] Tile any_left(int place, const KnownTiles& known) const;

private:
    SmallVector<Tile, std::size_t{kind_count} * copies_per_kind> tiles_;
    Rules rules_;
    std::uint64_t seed_of_round_;
};

}  // namespace haisai::mahjong
