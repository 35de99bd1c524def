#pragma once

// What one player believed at one of its discards. Once the round is over it is set beside what happened.

#include "arena/chronicle.hpp"
#include "arena/samples.hpp"
#include "common/random.hpp"
#include "mahjong/engine/pace.hpp"
#include "mahjong/engine/supply.hpp"

namespace haisai::arena {

class Glimpse {
public:
    /// `discard` is number `deed` of the round.
    Glimpse(const engine::Scene& scene, const Deed& discard, int deed, Random& random);

    void add_samples(Samples& samples, const Chronicle& chronicle, Random& random) const;

private:
    struct Seen {
        Wind seat;
        bool riichi;
        engine::Portrait portrait;
        /// The sum of its wait chances.
        float waits;
        ProfileNetwork::Input input;
        int likely_suit;
    };
    struct Watched {
        Kind kind;
        /// Its unseen copies over all unseen tiles.
        float share;
        engine::SupplyNetwork::Input input;
    };

    /// Of the lap that begins with the player's discard number `deed`, and ends before number `next`, if there is one.
    void add_lap(Samples& samples, const Chronicle& chronicle, int deed, std::optional<int> next) const;
    void add_profile(Samples& samples, const Chronicle& chronicle, const Seen& seen) const;
    void add_supply(Samples& samples, const Chronicle& chronicle, const Watched& tile) const;

    Wind seat_;
    int deed_;
    std::vector<Seen> opponents_;
    std::vector<Watched> tiles_;
};

}  // namespace haisai::arena
