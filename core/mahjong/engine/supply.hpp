#pragma once

// How often each tile comes: by a draw, or from an opponent who can see what the player is doing.

#include "mahjong/engine/scene.hpp"

namespace haisai::mahjong::engine {

/// How far the player's own discards make a tile look safe.
enum Suji : std::uint8_t { no_suji, half_suji, full_suji, suji_count };

[[nodiscard]] Suji suji_of(Kind kind, TileSet discarded);

/// How the player's hand looks to the others.
struct Appearance {
    bool riichi;
    int open_calls;
    Suji suji;
    /// The others can't see these two, but they read them off the river and the calls.
    bool is_tenpai;
    bool wants_it = true;
};

/// The network's outputs: logarithms of how many times an even share of the unseen tiles a copy has.
enum SupplyOutput : std::uint8_t { by_draw, by_tsumo, by_discard, by_later_discard };

[[nodiscard]] SupplyNetwork::Input supply_input(const Scene& scene, Kind kind, Appearance appearance);

/// Chances for one unseen copy of a tile that the player would take from anyone.
struct Offers {
    /// At each own draw.
    ByKind tsumo{};
    /// At each opponent's discard, to call and to win on: with the hand's calls as they are now, and after one more.
    std::array<ByKind, 2> to_call{};
    std::array<ByKind, 2> to_win{};
    std::array<ByKind, suji_count> to_riichi{};
};

struct Supply {
    Supply(const Scene& scene, const SupplyNetwork& network);

    /// For one unseen copy, at each own draw.
    ByKind draw{};
    /// For a hand that wants the tile from now on; and for one that will want it some turns on, when the others have
    /// thrown the honours and terminals that they hold.
    Offers now;
    Offers later;
};

[[nodiscard]] int open_calls_of(const Hand& hand);

}  // namespace haisai::mahjong::engine
