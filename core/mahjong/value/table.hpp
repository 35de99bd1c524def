#pragma once

#include "mahjong/scoring/scorer.hpp"
#include "mahjong/table/position.hpp"
#include "mahjong/value/state.hpp"

namespace haisai::mahjong::value {

/// What a tsumo pays: 0 without a yaku. In riichi it is the mean over the ura; an open hand has no such figure.
struct Payout {
    float silent = 0;
    float riichi = 0;
    /// Without riichi.
    YakuSet yaku;
};

/// The position as the search needs it: the wall, and what a win is worth.
class Table {
public:
    explicit Table(const Position& position);

    [[nodiscard]] int unseen() const { return unseen_; }
    [[nodiscard]] int left(const State& state, int face) const { return wall_[face] - state.taken(face); }
    [[nodiscard]] int left(const State& state, TileSet kinds) const;
    [[nodiscard]] bool is_closed() const { return closed_; }
    [[nodiscard]] int dora_in(Tile tile) const { return dora_[tile.kind()] + (tile.is_red() ? 1 : 0); }

    /// Calls `visit(tile, copies)` for each tile of `kinds` that is left, a red five apart from the plain ones.
    template <class Visit>
    void for_each_left(const State& state, TileSet kinds, const Visit& visit) const {
        const std::uint64_t bits = kinds.bits();
        const std::uint64_t reds = (bits >> 4 & 1) | (bits >> 12 & 2) | (bits >> 20 & 4);
        for (std::uint64_t faces = bits | reds << kind_count; faces != 0; faces &= faces - 1) {
            const int face = std::countr_zero(faces);
            if (const int copies = left(state, face); copies > 0) visit(tile_of_face(face), copies);
        }
    }

    /// Of a tenpai hand that draws `winner`, one of its waits.
    [[nodiscard]] Payout payout(const State& waiting, Tile winner) const;
    /// Whether a tenpai hand has a yaku when it takes `winner` by ron, without riichi.
    [[nodiscard]] bool has_yaku_by_ron(const State& waiting, Kind winner) const;

private:
    [[nodiscard]] HandScore score(const State& won, Kind winner, bool tsumo) const;
    [[nodiscard]] float mean_over_ura(const State& won, const HandScore& score, int extra_han) const;

    Calls calls_;
    Wind round_;
    Wind seat_;
    Rules rules_;
    bool closed_;
    FaceCounts wall_{};
    int unseen_ = 0;
    /// The han that one copy of each kind is worth, and the kind whose indicator would make it a dora.
    Counts dora_{};
    Counts indicator_{};
    /// With the pulled norths.
    Counts called_;
    TileSet called_kinds_;
    int called_dora_ = 0;
    int ura_indicators_;
};

}  // namespace haisai::mahjong::value
