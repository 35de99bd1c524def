#pragma once

#include <optional>

#include "mahjong/table/turn.hpp"

namespace haisai::mahjong {

/// Whether the table can be at the player's first draw: nobody has called, and only earlier seats have discarded.
[[nodiscard]] bool may_be_first_draw(const Position& position);

/// A first draw with nine kinds or more of terminals and honours.
struct NineTerminals {
    /// The nine or more kinds of terminals and honours.
    TileSet kinds;
    int thirteen_orphans_shanten;
    /// False where the rules are those of a preset that has no abortive draws.
    bool may_abort;
};

/// Nothing for any other hand or turn.
[[nodiscard]] std::optional<NineTerminals> nine_terminals(const Position& position);

}  // namespace haisai::mahjong
