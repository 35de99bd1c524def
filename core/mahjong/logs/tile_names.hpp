#pragma once

// Tiles as each format of log writes them.

#include <optional>
#include <string>
#include <string_view>

#include "mahjong/tiles/tile.hpp"

namespace haisai::mahjong {

/// "1m", "5mr", "E".
[[nodiscard]] std::string mjai_name(Tile tile);
[[nodiscard]] std::optional<Tile> from_mjai_name(std::string_view name);
inline constexpr std::string_view mjai_hidden = "?";

/// In tenhou.net/6: 11 to 19, 21 to 29, 31 to 39, 41 to 47, and 51 to 53 for the red fives.
[[nodiscard]] int tenhou_number(Tile tile);
[[nodiscard]] std::optional<Tile> from_tenhou_number(int number);
/// Among a player's discards: the tile just drawn.
inline constexpr int tenhou_tsumogiri = 60;
/// Among them too: a pulled north.
inline constexpr std::string_view tenhou_north = "f44";

}  // namespace haisai::mahjong
