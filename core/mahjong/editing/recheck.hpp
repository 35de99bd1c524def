#pragma once

#include "mahjong/table/position.hpp"

namespace haisai::mahjong {

/// Takes a changed position through the door again. What described the moment before the change, such as a tile on
/// offer or ippatsu, is dropped if the door no longer takes it; any other refusal stands.
[[nodiscard]] Checked<Position> rechecked(const Position& position);

}  // namespace haisai::mahjong
