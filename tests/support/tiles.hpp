#pragma once

// Hands and positions written as text, for tests. Text that is refused throws.

#include <string_view>

#include "mahjong/table/position_text.hpp"

namespace haisai::testing {

[[nodiscard]] mahjong::Hand hand_of(std::string_view text);
[[nodiscard]] mahjong::Position position_of(const mahjong::PositionText& text);
[[nodiscard]] mahjong::Tile tile_of(std::string_view text);
[[nodiscard]] mahjong::TileSet kinds_of(std::string_view text);
[[nodiscard]] mahjong::Hand hand_from(const mahjong::Counts& counts);

}  // namespace haisai::testing
