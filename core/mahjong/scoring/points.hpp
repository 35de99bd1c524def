#pragma once

// From han and fu to points. All of it is arithmetic, so a search can try any number of dora on one scored hand.

#include <algorithm>
#include <cstdint>

#include "mahjong/table/position.hpp"

namespace haisai::mahjong {

enum class Limit : std::uint8_t { none, mangan, haneman, baiman, sanbaiman, counted_yakuman, yakuman };

/// `han` includes the dora, and `fu` is rounded.
[[nodiscard]] constexpr Limit limit_of(int han, int fu, int yakuman, const Rules& rules) {
    if (yakuman > 0) return Limit::yakuman;
    if (han >= 13 && rules.counted_yakuman) return Limit::counted_yakuman;
    if (han >= 11) return Limit::sanbaiman;
    if (han >= 8) return Limit::baiman;
    if (han >= 6) return Limit::haneman;
    // 1920 is 4 han 30 fu, or 3 han 60 fu.
    return han == 5 || fu << (han + 2) >= (rules.round_up_mangan ? 1920 : 2000) ? Limit::mangan : Limit::none;
}

/// What one non-dealer pays another's tsumo, before rounding. Every payment is a multiple of it.
[[nodiscard]] constexpr int base_points(int han, int fu, int yakuman, const Rules& rules) {
    switch (limit_of(han, fu, yakuman, rules)) {
        case Limit::none:
            return fu << (han + 2);
        case Limit::mangan:
            return 2000;
        case Limit::haneman:
            return 3000;
        case Limit::baiman:
            return 4000;
        case Limit::sanbaiman:
            return 6000;
        default:
            return 8000 * std::max(yakuman, 1);
    }
}

/// What each player pays, honba included; 0 for a role that doesn't pay.
struct Payments {
    int discarder = 0;
    int dealer = 0;
    int each_non_dealer = 0;
    int total = 0;
};

/// What a honba adds to each other player's share of a tsumo.
inline constexpr int honba_share = 100;

[[nodiscard]] constexpr int points_per_honba(const Rules& rules) { return honba_share * (rules.players - 1); }

[[nodiscard]] constexpr Payments payments_of(int base, bool dealer, bool tsumo, const Rules& rules, int honba = 0) {
    const auto round_up = [](int points) { return (points + 99) / 100 * 100; };
    if (!tsumo) {
        const int all = round_up(base * (dealer ? 6 : 4)) + honba * points_per_honba(rules);
        return {.discarder = all, .total = all};
    }
    const int non_dealers_share = round_up(dealer ? 2 * base : base);
    const bool splits_empty_seat = rules.is_for_three() && !rules.tsumo_loss;
    const int extra = honba * honba_share + (splits_empty_seat ? round_up(non_dealers_share / 2) : 0);
    const int each = non_dealers_share + extra;
    if (dealer) return {.each_non_dealer = each, .total = (rules.players - 1) * each};
    const int large = round_up(2 * base) + extra;
    return {.dealer = large, .each_non_dealer = each, .total = large + (rules.players - 2) * each};
}

/// All that the winner takes for the hand itself. `han` includes the dora, and the hand has a yaku.
[[nodiscard]] constexpr int points_of(int han, int fu, int yakuman, bool dealer, bool tsumo, const Rules& rules) {
    return payments_of(base_points(han, fu, yakuman, rules), dealer, tsumo, rules).total;
}

}  // namespace haisai::mahjong
