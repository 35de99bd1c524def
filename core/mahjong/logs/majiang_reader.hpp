#pragma once

#include "mahjong/logs/draft.hpp"

namespace haisai::mahjong {

/// The record of Majiang (電脳麻将), or the first of a list of them.
[[nodiscard]] Checked<Draft> read_majiang(const JsonDocument& document);

}  // namespace haisai::mahjong
