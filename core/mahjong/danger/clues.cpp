#include "mahjong/danger/clues.hpp"

namespace haisai::mahjong {

Clues::Clues(const Position& position, const Opponent& opponent, const Unseen& unseen)
    : in_hand_(position.hand.counts()),
      mean_visible_(copies_per_kind - static_cast<double>(unseen.total()) / kind_count),
      value_honours_{first_dragon, first_dragon + 1, first_dragon + 2, kind_of(position.round),
                     kind_of(opponent.seat)} {
    for (const Kind kind : all_kinds) visible_[kind] = copies_per_kind - unseen.counts[kind];
    // A kan's dora mostly shows after the hand has taken its shape.
    if (!position.indicators.empty()) dora_.insert(dora_of(position.indicators.front().kind()));

    const std::vector<Tile>& river = opponent.discards.river;
    const int riichi = *opponent.discards.riichi;
    timing_.fill(never);
    for (int place = 0; place <= riichi; ++place) {
        const Kind kind = river[place].kind();
        if (river[place].is_red()) reddened_.insert(kind);
        suit_discarded_[suit_of(kind)] = true;
        if (timing_[kind] != never) continue;
        timing_[kind] = 2 * place >= riichi ? later_half : earlier_half;
        if (!is_honour(kind) && rank_of(kind) >= 3 && rank_of(kind) <= 7) ++middle_discards_;
    }
    timing_[river[riichi].kind()] = riichi_tile;
    riichi_on_honour_ = is_honour(river[riichi].kind());
}

int Clues::column_of(const WaitingPart& part) {
    return static_cast<int>(part.shape) + (is_honour(*part.held.begin()) ? 2 : 0);
}

}  // namespace haisai::mahjong
