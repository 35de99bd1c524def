#pragma once

#include <string>

namespace haisai::mahjong {

/// Tells one adviser's reviews from another's. It is a hash of the adviser's figures for one decision of each sort, so
/// new weights or a new method change it without anyone having to remember.
[[nodiscard]] std::string review_version();

}  // namespace haisai::mahjong
