#pragma once

#include "common/text.hpp"
#include "mahjong/tiles/token.hpp"

namespace haisai::mahjong {

/// Turns the spellings of every notation into tiles, brackets and marks.
[[nodiscard]] Checked<Scan> scan_tiles(const FoldedText& text);

}  // namespace haisai::mahjong
