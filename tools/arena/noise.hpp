#pragma once

#include "arena/match.hpp"

namespace haisai::arena {

/// How often a second opinion, with `other` weights and a wider search, prefers a move that the first put behind its
/// best: by the move's cost as a multiple of its margin.
[[nodiscard]] std::string measure_noise(const mahjong::engine::Model& model, const mahjong::engine::Model& other,
                                        const Match& match);

}  // namespace haisai::arena
