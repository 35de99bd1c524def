#pragma once

#include "mahjong/logs/draft.hpp"

namespace haisai::mahjong {

inline constexpr std::string_view tenhou_link_mark = "#json=";

/// One or more tenhou.net/6 objects, in a row or in an array.
[[nodiscard]] Checked<Draft> read_tenhou_json(std::string_view text);

/// Every link in `text`, whatever stands between them.
[[nodiscard]] Checked<Draft> read_tenhou_links(std::string_view text);

}  // namespace haisai::mahjong
