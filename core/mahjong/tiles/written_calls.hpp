#pragma once

#include "mahjong/tiles/token.hpp"

namespace haisai::mahjong {

/// Turns every way of writing a call into a call's token, and leaves no bracket, name or face-down tile.
[[nodiscard]] Checked<void> join_calls(Scan& scan);

}  // namespace haisai::mahjong
