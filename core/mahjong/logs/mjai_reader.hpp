#pragma once

#include "mahjong/logs/draft.hpp"

namespace haisai::mahjong {

/// Events, or arrays of events, one after another.
[[nodiscard]] Checked<Draft> read_mjai(std::string_view text);

/// mjai-reviewer's report, which holds the game as `mjai_log`.
[[nodiscard]] Checked<Draft> read_review_report(const JsonDocument& report);

}  // namespace haisai::mahjong
