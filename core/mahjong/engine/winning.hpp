#pragma once

#include "mahjong/engine/scene.hpp"
#include "mahjong/engine/stakes.hpp"

namespace haisai::mahjong::engine {

/// Of the win that the player may take now, with the ura to be expected.
[[nodiscard]] Worth worth_of_winning(const Scene& scene, const Stakes& stakes);

}  // namespace haisai::mahjong::engine
