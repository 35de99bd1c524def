#include "mahjong/shape/practice.hpp"

#include "mahjong/shape/shanten.hpp"
#include "mahjong/table/turn.hpp"

namespace haisai::mahjong {
namespace {

Hand deal(std::span<Tile> wall, int tiles, Random& random) {
    random.shuffle_front(wall, tiles);
    return {.tiles = {wall.begin(), wall.begin() + tiles}};
}

}  // namespace

Hand random_hand(Random& random, const Rules& rules) {
    std::vector<Tile> wall = wall_of(unseen_tiles({.rules = rules}));
    return deal(wall, full_hand, random);
}

Hand random_one_suit_tenpai(Random& random) {
    const int suit = random.below(honour_suit);
    std::vector<Tile> wall;
    for (int rank = 1; rank <= ranks_in(suit); ++rank)
        wall.insert(wall.end(), copies_per_kind, Tile(kind_of(suit, rank)));
    while (true) {
        Hand hand = deal(wall, full_hand - 1, random);
        if (shanten(hand) == 0) return hand;
    }
}

}  // namespace haisai::mahjong
