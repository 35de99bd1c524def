#pragma once

#include "mahjong/logs/draft.hpp"

namespace haisai::mahjong {

/// Events, or arrays of events, one after another.
[[nodiscard]] Checked<Draft> read_mjai(std::string_view text);

}  // namespace haisai::mahjong
