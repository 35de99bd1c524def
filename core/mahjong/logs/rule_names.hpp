#pragma once

// Neither format has a place for a rule set, so logs that Haisai writes add the key of a preset.

#include <optional>
#include <string_view>

#include "mahjong/table/rules.hpp"

namespace haisai::mahjong {

[[nodiscard]] std::optional<Rules> preset_named(std::string_view key);

/// The preset that `rules` are, apart from what a log says in other ways. Empty if they are none.
[[nodiscard]] std::string_view preset_key_of(const Rules& rules);

}  // namespace haisai::mahjong
