#pragma once

// The scoring rules as tables, for a learner to look up.

#include <optional>
#include <vector>

#include "mahjong/scoring/points.hpp"
#include "mahjong/scoring/yaku.hpp"

namespace haisai::mahjong {

/// Whether any hand has so many han and fu. 20 fu is pinfu by tsumo, and 25 fu is seven pairs.
[[nodiscard]] constexpr bool can_score(int han, int fu, bool tsumo) {
    if (fu == 20) return tsumo && han >= 2;
    if (fu == 25) return han >= (tsumo ? 3 : 2);
    return han >= (fu == 110 && tsumo ? 2 : 1);
}

inline constexpr std::array all_fu{20, 25, 30, 40, 50, 60, 70, 80, 90, 100, 110};

struct YakuEntry {
    Yaku yaku;
    /// 0 for a yakuman; `open` also for a yaku that needs a closed hand.
    int closed;
    int open;
    int yakuman;
};

/// What one seat takes; absent where no hand wins that way.
struct WaysPaid {
    std::optional<Payments> ron;
    std::optional<Payments> tsumo;
};

struct PointsEntry {
    int han;
    /// Absent from five han on, where it no longer counts.
    std::optional<int> fu;
    Limit limit;
    WaysPaid dealer;
    WaysPaid non_dealer;
};

struct ScoringReference {
    /// Those that the rules have, and that their tiles allow.
    std::vector<YakuEntry> yaku;
    /// By fu and then by han, and last each limit at its fewest han.
    std::vector<PointsEntry> points;
};

[[nodiscard]] ScoringReference scoring_reference(const Rules& rules);

}  // namespace haisai::mahjong
