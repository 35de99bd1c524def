#pragma once

// Hands at tenpai and one step from it, worked out exactly.

#include "mahjong/advice/forecast.hpp"
#include "mahjong/advice/scene.hpp"

namespace haisai::mahjong {

struct Tenpai {
    TileSet waits;
    /// Those that have a yaku by ron.
    TileSet with_yaku;
    bool furiten;
    /// By ron and by tsumo, with the ura and ippatsu to be expected. Zero for a way that can't win.
    std::array<SizeShares, 2> sizes{};
    /// The mean size by ron that a riichi would give.
    float size_in_riichi = 0;
};

[[nodiscard]] Tenpai tenpai_of(const Scene& scene, const Aftermath& after);

/// Sums over the tiles that bring tenpai, each with the best discard after it.
struct WaysToTenpai {
    float copies = 0;
    /// Each copy counts for as much as its wait is good, from 0 to 1.
    float quality = 0;
    /// ... and times the logarithm of the win's size, or the risk of the discard.
    float size = 0;
    float risk = 0;
    /// The copies that lead to six live tiles or more, and to a yaku without riichi.
    float wide = 0;
    float with_yaku = 0;
};

struct OneAway {
    WaysToTenpai by_draw;
    /// A copy that can be called from any player counts three times.
    WaysToTenpai by_call;
};

/// Of a hand at 1-shanten that accepts `accepted`.
[[nodiscard]] OneAway one_away(const Scene& scene, const Aftermath& after, TileSet accepted);

/// The chance of each number of han from the ura, the last standing for that many or more.
using UraChances = std::array<float, 7>;

/// Of a winning `hand`. Each indicator is taken on its own from the unseen tiles.
[[nodiscard]] UraChances ura_chances(const Scene& scene, const Hand& hand, int indicators);

}  // namespace haisai::mahjong
