#include "mahjong/game/seeded_wall.hpp"

#include "common/random.hpp"

namespace haisai::mahjong {

SeededWall::SeededWall(std::uint64_t seed, int round_index, int honba, const Rules& rules) : rules_(rules) {
    for (const Kind kind : all_kinds) {
        for (int copy = 0; copy < copies_in_wall(kind, rules); ++copy)
            tiles_.emplace_back(kind, rules.red_fives && is_five(kind) && copy == 0);
    }
    std::uint64_t of_round = split_mix(seed) ^ static_cast<std::uint64_t>(round_index << 16 | honba);
    seed_of_round_ = split_mix(of_round);
    Random(seed_of_round_).shuffle_front(std::span(tiles_.data(), tiles_.size()), size() - 1);
}

int SeededWall::replacement(int nth) const {
    const int first_dead = size() - dead_wall;
    // Norths can need more than the dead wall began with. Each replacement has taken it one tile from the live wall.
    return nth < max_kans ? first_dead + nth : first_dead - 1 - (nth - max_kans);
}

Tile SeededWall::left_from(int place, const KnownTiles& known) const {
    const auto is_left = [&](Tile tile) {
        const Kind kind = tile.kind();
        if (known.counts[kind] == copies_per_kind) return false;
        if (!is_five(kind) || !rules_.red_fives) return true;
        const bool red_is_left = known.reds[suit_of(kind)] == 0;
        return tile.is_red() ? red_is_left : known.counts[kind] + (red_is_left ? 1 : 0) < copies_per_kind;
    };
    // A round never shows all of its tiles, so one is always left.
    while (!is_left(tiles_[place % size()])) ++place;
    return tiles_[place % size()];
}

Tile SeededWall::any_left(int place, const KnownTiles& known) const {
    std::vector<Tile> left;
    for (const Kind kind : all_kinds) {
        const bool has_red = rules_.red_fives && is_five(kind) && known.reds[suit_of(kind)] == 0;
        for (int copy = known.counts[kind]; copy < copies_in_wall(kind, rules_); ++copy)
            left.emplace_back(kind, has_red && copy == known.counts[kind]);
    }
    return left[Random(seed_of_round_ + 1 + place).below(static_cast<int>(left.size()))];
}

}  // namespace haisai::mahjong
