#pragma once

// The edges of the search: which draws a hand looks at, and what it can become after each.

#include "common/small_vector.hpp"
#include "mahjong/value/table.hpp"
#include "mahjong/value/targets.hpp"

namespace haisai::mahjong::value {

struct Draw {
    Tile tile;
    /// In a sketch, a sampled draw stands for the copies of others too.
    float copies;
};
using Draws = SmallVector<Draw, face_count>;

/// What a hand can become by keeping one draw; none of them is plainly worse than another, or than letting it go.
using Successors = SmallVector<State, full_hand>;

/// On the shortest way a hand's targets only get fewer, so a tile that none of them uses can only wait to be thrown.
/// States without a detour leave such tiles out, and all the hands that differ only in them are searched as one.
class Moves {
public:
    explicit Moves(const Position& position);

    [[nodiscard]] const Table& table() const { return table_; }
    [[nodiscard]] Targets targets(const State& state) { return finder_.of(state.tiles()); }

    /// The state of a hand of 3n+1 tiles.
    [[nodiscard]] State start(const Hand& hand, Breadth breadth);
    [[nodiscard]] Draws draws(const State& state, const Targets& targets) const;
    /// For a draw that doesn't win.
    [[nodiscard]] Successors successors(const State& state, const Targets& targets, Tile draw);

    /// `successors` in two steps, because many ways meet between them. The first may leave one hand that still
    /// `must_discard`: it has no detour left, and a use for every tile. The second gives what that hand can become.
    [[nodiscard]] Successors after_draw(const State& state, const Targets& targets, Tile draw);
    [[nodiscard]] bool must_discard(const State& state) const { return state.size() > size_; }
    [[nodiscard]] Successors after_discards(const State& drawn);

private:
    /// Replaces the one hand in `found`, which has a detour left and a draw that lowered its shanten to `targets`, by
    /// what it can become.
    void branch(const Targets& targets, Kind draw, Successors& found);

    Table table_;
    TargetFinder finder_;
    /// The concealed tiles between turns.
    int size_;
};

}  // namespace haisai::mahjong::value
