#pragma once

#include <string>

#include "mahjong/tiles/notation.hpp"
#include "mahjong/tiles/writing.hpp"

namespace haisai::mahjong {

/// The text in mpsz, or the refusal as "reason@place".
inline std::string read(std::string_view text) {
    const auto notation = parse_notation(text);
    if (!notation) return notation.error().reason + "@" + std::to_string(notation.error().at.value_or(-1));
    std::string written = write_tiles(notation->loose_tiles());
    for (const WrittenCall& call : notation->calls) written += write_call(call.call);
    return written;
}

}  // namespace haisai::mahjong
