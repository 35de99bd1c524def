#pragma once

// How many winning hands lie within a hand's reach, however far it is from tenpai. Every winning hand counts, with a
// weight for each tile that it still needs, so that shape, detours and the yaku to call for show in a few sums.

#include <vector>

#include "mahjong/engine/curve.hpp"
#include "mahjong/engine/holding.hpp"
#include "mahjong/engine/supply.hpp"
#include "mahjong/value/memo.hpp"

namespace haisai::mahjong::engine {

/// The sums of one hand. A tile that is needed weighs a few hundredths.
struct Reach {
    /// With hardly any weight beyond the shortest way, and with some.
    float near;
    float wide;
    /// As `wide`: with each dora counting extra, and of runs and a plain pair alone.
    float with_dora;
    float pinfu;
    float seven_pairs;
    float seven_pairs_with_dora;
    /// The rest allow for calls.
    float open;
    float all_simples;
    float value_honour;
    float flush;
    float all_triplets;
    float outside;
};

/// Sums are found a suit at a time, and most of a position's hands share most of their suits.
class ReachCounter {
public:
    ReachCounter(const Scene& scene, const Supply& supply);

    /// Of 3n+1 tiles.
    [[nodiscard]] Reach of(const Holding& holding);

    /// One lane for each sort of sum.
    using Lanes = float __attribute__((vector_size(32)));
    /// By the sets made, without and with the pair.
    struct Sums {
        Lanes of[max_sets + 1][2];
    };
    /// By the pairs made: plain, and with each dora counting extra.
    using PairSums = std::array<Both, 8>;
    /// What the sums are made of.
    struct Weights {
        const Scene& scene;
        /// Of one unseen copy; about 1 where 100 tiles are unseen.
        ByKind copy;
    };

private:
    struct Suit {
        Sums all;
        /// Of honours: those with no triplet of a value honour.
        Sums without_yaku;
        PairSums pairs;
    };

    [[nodiscard]] int find_suit(int suit, const Holding& holding);

    Weights weights_;
    value::Memo<int> places_;
    std::vector<Suit> suits_;
};

}  // namespace haisai::mahjong::engine
