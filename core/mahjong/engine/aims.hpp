#pragma once

// Which way a hand is to go. A closed hand aims at its nearest wins, and an open one at the nearest that have a yaku.
// This only chooses the edges of the search; the scorer alone says what a win is worth.

#include <memory>

#include "mahjong/engine/holding.hpp"
#include "mahjong/engine/scene.hpp"
#include "mahjong/value/targets.hpp"

namespace haisai::mahjong::engine {

struct Aim {
    /// The tiles missing to the nearest such win, less one.
    int distance;
    /// Draws that bring one nearer.
    TileSet accepted;
    /// Discards that keep the distance; and those of them that none of these wins uses.
    TileSet spare;
    TileSet idle;
};

/// The distance of an open hand with no yaku in sight.
inline constexpr int out_of_sight = 8;

/// The nine kinds of each three-colour straight, and then of each pure straight.
[[nodiscard]] std::span<const TileSet> straights();
inline constexpr int three_colour_straights = 7;

class Aims {
public:
    explicit Aims(const Scene& scene);

    /// Whatever the yaku.
    [[nodiscard]] Aim at_any_win(const Holding& holding) { return plain(holding.concealed(), holding.sets()); }
    [[nodiscard]] Aim of(const Holding& holding);
    /// Whether it need not look for a yaku. Only then are its aims exact.
    [[nodiscard]] bool takes_any_win(const Holding& holding) const;

private:
    [[nodiscard]] Aim plain(const Concealed& tiles, int sets);
    void consider_within(Aim& best, const Holding& holding, TileSet kinds);
    void consider_value_honour(Aim& best, const Holding& holding, Kind kind);
    void consider_straight(Aim& best, const Holding& holding, TileSet kinds);

    const Rules& rules_;
    TileSet value_honours_;
    /// With few draws left, a tenpai without a yaku is worth calling for.
    bool settles_for_tenpai_;
    /// By the sets to make; each is made when first needed.
    std::array<std::unique_ptr<value::TargetFinder>, max_sets + 1> finders_;
};

}  // namespace haisai::mahjong::engine
