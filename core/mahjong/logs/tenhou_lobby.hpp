#pragma once

// The rules of a game on Tenhou, which its XML and a lobby's tenhou.net/6 file give alike.

#include "mahjong/logs/draft.hpp"

namespace haisai::mahjong {

[[nodiscard]] int players_of_type(int type);

/// `type` is the `GO type`, and `csrule` a tournament lobby's own settings, or empty. Only lobby 0 has rooms.
void take_tenhou_rules(int type, std::span<const std::string_view> csrule, bool is_public, Draft& draft);

}  // namespace haisai::mahjong
