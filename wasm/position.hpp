#pragma once

#include "mahjong/table/position_text.hpp"
#include "mahjong/tiles/writing.hpp"
#include "values.hpp"

namespace haisai::wasm {

[[nodiscard]] mahjong::Rules read_rules(const val& rules);
[[nodiscard]] val to_val(const mahjong::Rules& rules);

[[nodiscard]] mahjong::PositionText read_position_text(const val& position);
[[nodiscard]] inline Checked<mahjong::Position> read_position(const val& position) {
    return mahjong::read_position(read_position_text(position));
}
/// Lets through a hand of 3n tiles, so the page can ask between two clicks.
[[nodiscard]] inline Checked<mahjong::Position> read_unfinished_position(const val& position) {
    return mahjong::read_unfinished_position(read_position_text(position));
}

/// ["1m", "0p"], from tiles or kinds.
template <class Tiles>
[[nodiscard]] val tile_names(const Tiles& tiles) {
    return array(tiles, [](auto tile) { return mahjong::tile_name(tile); });
}

}  // namespace haisai::wasm
