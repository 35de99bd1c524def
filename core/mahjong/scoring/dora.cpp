#include "mahjong/scoring/dora.hpp"

namespace haisai::mahjong {

DoraCount count_dora(const Hand& hand, std::span<const Tile> indicators, std::span<const Tile> ura, const Rules& rules,
                     int norths) {
    DoraCount count{.dora = norths};
    Counts held{};
    held[north_kind] = norths;
    const auto hold = [&](Tile tile) {
        ++held[tile.kind()];
        count.red += tile.is_red() ? 1 : 0;
    };
    std::ranges::for_each(hand.tiles, hold);
    for (const Call& call : hand.calls) std::ranges::for_each(call.tiles, hold);
    for (const Tile indicator : indicators) count.dora += held[dora_of(indicator.kind(), rules)];
    for (const Tile indicator : ura) count.ura += held[dora_of(indicator.kind(), rules)];
    return count;
}

}  // namespace haisai::mahjong
