#pragma once

// What a hand may come wrapped in. Each function leaves the hand alone in the text, with its places still true.

#include "common/text.hpp"

namespace haisai::mahjong {

/// A link to Tenhou's calculator. Returns whether it asks for the standard form alone.
[[nodiscard]] Checked<bool> unwrap_link(FoldedText& text);

/// A JSON list, whose brackets would otherwise open a call.
void unwrap_list(FoldedText& text);

}  // namespace haisai::mahjong
