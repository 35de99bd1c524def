#include "mahjong/value/state.hpp"

#include "common/random.hpp"

namespace haisai::mahjong::value {

constexpr KeyParts key_parts = [] {
    KeyParts parts{};
    std::uint64_t seed = 0;
    for (auto& part : parts) part = split_mix(seed);
    return parts;
}();

State::State(const Hand& hand, Breadth breadth) {
    for (const Tile tile : hand.tiles) add(tile);
    narrow_to(breadth);
}

void State::drop_all_but(const HandCopies& used) {
    for (int suit = 0; suit < suit_count; ++suit) {
        for (Copies idle = copies()[suit] & ~used[suit]; idle != 0; idle &= idle - 1)
            drop(kind_of(suit, std::countr_zero(idle) % copy_stride + 1));
    }
}

}  // namespace haisai::mahjong::value
