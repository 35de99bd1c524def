#pragma once

// How many winning hands lie within a hand's reach, however far it is from tenpai. Every winning hand counts, with a
// weight for each tile that it still needs, so that shape, detours and the yaku to call for show in a few sums.

#include <vector>

#include "mahjong/advice/scene.hpp"

namespace haisai::mahjong {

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

    /// Of the hands that keep a yaku when they are open. One with two counts twice.
    [[nodiscard]] float with_yaku(const Rules& rules) const {
        return value_honour + (rules.open_tanyao ? all_simples : 0) + flush + all_triplets + outside;
    }
};

/// Sums are found a suit at a time, and most of a position's hands share most of their suits.
class ReachCounter {
public:
    explicit ReachCounter(const Scene& scene) : scene_(scene) { suits_.reserve(32); }

    /// Of 3n+1 tiles.
    [[nodiscard]] Reach of(const Hand& hand);

    /// One lane for each sort of sum.
    using Lanes = float __attribute__((vector_size(32)));
    /// By the sets made, without and with the pair.
    struct Sums {
        Lanes of[max_sets + 1][2];
    };

private:
    struct Suit {
        std::uint64_t key;
        Sums all;
        /// Of honours: those with no triplet of a value honour.
        Sums without_yaku;
    };

    [[nodiscard]] int find_suit(int suit, const Counts& held, bool has_red);

    const Scene& scene_;
    std::vector<Suit> suits_;
};

}  // namespace haisai::mahjong
