#pragma once

#include "mahjong/tiles/token.hpp"

namespace haisai::mahjong {

/// Sorts the scanner's tokens into concealed tiles, calls and dora.
[[nodiscard]] Checked<Notation> group_tiles(Scan scan);

}  // namespace haisai::mahjong
