#pragma once

#include "mahjong.hpp"
#include "mahjong/game/moves.hpp"

namespace haisai::wasm {

template <>
inline constexpr Layout layout<Move>{.required = "type", .omits_empty = true, .ignores_other_keys = true};

/// The type says which moves have `tile` and which `tiles`.
template <>
struct Convert<Move> : Record<Move> {
    static std::string type(Types& types) {
        const std::string with_tile = R"("discard" | "riichi")";
        const std::string with_tiles = R"("chi" | "pon" | "kan")";
        const std::string others =
            "Exclude<" + Convert<MoveType>::type(types) + ", " + with_tile + " | " + with_tiles + ">";
        return types.declare("Move",
                             "{ type: " + with_tile + "; tile: Tile } | { type: " + with_tiles +
                                 "; tiles: Tile[] } | { type: " + others + " }",
                             type_name<Move>);
    }
};

}  // namespace haisai::wasm
