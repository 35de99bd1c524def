#pragma once

// What the round's network is shown: first the table, and then the hand that a move leaves.

#include "mahjong/advice/near_win.hpp"
#include "mahjong/advice/reach.hpp"
#include "mahjong/advice/stakes.hpp"

namespace haisai::mahjong {

/// The exact facts of a hand of 3n+1 tiles.
struct HandFacts {
    int shanten;
    TileSet accepted;
    Reach reach;
    std::optional<Tenpai> tenpai;
    /// A closed tenpai that needs no riichi to win on any of its waits.
    bool holds_silently = false;
};

/// `minds_places` is false for a player who plays for points alone.
void describe_table(InputWriter out, const Scene& scene, const Stakes& stakes, bool minds_places);

[[nodiscard]] HandFacts describe_hand(InputWriter out, const Scene& scene, const Aftermath& after, ReachCounter& reach);

}  // namespace haisai::mahjong
