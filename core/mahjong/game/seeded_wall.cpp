#include "mahjong/game/seeded_wall.hpp"

#include "common/random.hpp"

namespace haisai::mahjong {

SeededWall::SeededWall(std::uint64_t seed, int round_index, int honba, bool red_fives) : red_fives_(red_fives) {
    for (int place = 0; place < size; ++place) {
        const Kind kind = place / copies_per_kind;
        tiles_[place] = Tile(kind, red_fives && is_five(kind) && place % copies_per_kind == 0);
    }
    std::uint64_t of_round = split_mix(seed) ^ static_cast<std::uint64_t>(round_index << 16 | honba);
    Random(split_mix(of_round)).shuffle_front(std::span<Tile>(tiles_), size - 1);
}

Tile SeededWall::left_from(int place, const KnownTiles& known) const {
    const auto is_left = [&](Tile tile) {
        const Kind kind = tile.kind();
        if (known.counts[kind] == copies_per_kind) return false;
        if (!is_five(kind) || !red_fives_) return true;
        const bool red_is_left = known.reds[suit_of(kind)] == 0;
        return tile.is_red() ? red_is_left : known.counts[kind] + (red_is_left ? 1 : 0) < copies_per_kind;
    };
    // A round never shows more than 136 tiles, so one is always left.
    while (!is_left(tiles_[place % size])) ++place;
    return tiles_[place % size];
}

}  // namespace haisai::mahjong
