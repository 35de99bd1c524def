#include "mahjong/editing/warnings.hpp"

#include <algorithm>

#include "mahjong/editing/players.hpp"
#include "mahjong/shape/shanten.hpp"

namespace haisai::mahjong {
namespace {

constexpr int most_kans = 4;
/// One from the start, and one for each kan.
constexpr int most_indicators = 1 + most_kans;

int kans_in(const Position& position) {
    int kans = 0;
    for (const Opponent& player : everyone_in(position))
        kans += static_cast<int>(std::ranges::count_if(player.calls, &Call::is_kan));
    return kans;
}

/// In riichi only the drawn tile can go, so the others must wait by themselves.
int shanten_of_riichi(const Position& position) {
    Hand hand = position.hand;
    if (!position.discards.riichi || hand.is_short()) return 0;
    if (hand.has_drawn()) hand.tiles.pop_back();
    return shanten(hand, position.rules);
}

}  // namespace

std::vector<Warning> warnings_of(const Position& position, std::span<const Tile> ura) {
    std::vector<Warning> warnings;
    const auto check = [&](const Warning& warning) {
        if (warning.count > warning.most) warnings.push_back(warning);
    };
    const int indicators = static_cast<int>(position.indicators.size());
    check({WarningKind::indicators, indicators, most_indicators});
    // The first indicator is always there, entered or not.
    check({WarningKind::ura, static_cast<int>(ura.size()), std::max(indicators, 1)});
    std::vector<Tile> in_sight = tiles_in_sight(position);
    in_sight.insert(in_sight.end(), ura.begin(), ura.end());
    for (int suit = 0; suit < honour_suit; ++suit) {
        const Tile red(kind_of(suit, 5), true);
        check({WarningKind::red_fives, static_cast<int>(std::ranges::count(in_sight, red)), 1, red});
    }
    check({WarningKind::kans, kans_in(position), most_kans});
    check({WarningKind::riichi_without_tenpai, shanten_of_riichi(position), 0});
    return warnings;
}

}  // namespace haisai::mahjong
