#pragma once

#include <cstdint>

#include "arena/samples.hpp"
#include "arena/tally.hpp"
#include "mahjong/engine/model.hpp"

namespace haisai::arena {

struct Schooling {
    int players = 4;
    /// Of the decisions, how many in a thousand are searched in full to teach the leaves.
    int lessons = 0;
};

struct Harvest {
    Samples samples;
    Tally tally;
};

/// One game among quick players, whose rules and goals vary with the seed.
[[nodiscard]] Harvest play_to_learn(const mahjong::engine::Model& model, std::uint64_t seed, Schooling schooling);

}  // namespace haisai::arena
