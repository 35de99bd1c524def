#include "mahjong/danger/clues.hpp"

namespace haisai::mahjong {

bool marks_tsumogiri(const Position& position) {
    return std::ranges::any_of(position.opponents,
                               [](const Opponent& each) { return !each.discards.tsumogiri.empty(); });
}

int pivot_of(const Discards& discards) {
    if (discards.riichi) return *discards.riichi;
    int place = static_cast<int>(discards.river.size()) - 1;
    while (place > 0 && is_tsumogiri(discards, place)) --place;
    return place;
}

CallClues clues_in(const Calls& calls, TileSet value_honours) {
    CallClues clues;
    TileSet kinds;
    for (const Call& call : calls) {
        clues.open += call.is_open() ? 1 : 0;
        ++clues.in_suit[suit_of(call.lowest())];
        kinds = kinds | kinds_in(call.tiles);
    }
    const auto [characters, dots, bamboo, honours] = clues.in_suit;
    const int numbers = characters + dots + bamboo;
    clues.toward_flush = std::max({characters, dots, bamboo}) == numbers ? numbers : 0;
    clues.are_triplets = calls.size() >= 2 && std::ranges::count(calls, CallType::run, &Call::type) == 0;
    clues.are_simples = clues.open > 0 && (kinds & orphans).empty();
    clues.lack_yaku = clues.open > 0 && (kinds & value_honours).empty();
    return clues;
}

Clues::Clues(const Position& position, const Opponent& opponent, const Unseen& unseen)
    : in_hand_(position.hand.counts()),
      mean_visible_(copies_per_kind - static_cast<double>(unseen.total()) / kinds_in_wall(position.rules).size()),
      value_honours_(value_honours_of(position.round, opponent.seat)),
      calls_(clues_in(opponent.calls, value_honours_)) {
    for (const Kind kind : all_kinds) visible_[kind] = copies_per_kind - unseen.counts[kind];
    // A kan's dora mostly shows after the hand has taken its shape.
    in_wall_ = kinds_in_wall(position.rules);
    if (!position.indicators.empty()) dora_.insert(dora_of(position.indicators.front().kind(), position.rules));

    const std::vector<Tile>& river = opponent.discards.river;
    timing_.fill(never);
    if (river.empty()) return;
    const int pivot = pivot_of(opponent.discards);
    const bool is_marked = marks_tsumogiri(position);
    for (int place = 0; place <= pivot; ++place) {
        const Kind kind = river[place].kind();
        if (river[place].is_red()) reddened_.insert(kind);
        if (is_marked) (is_tsumogiri(opponent.discards, place) ? just_drawn_ : from_hand_).insert(kind);
        suit_discarded_[suit_of(kind)] = true;
        for (int suit = 0; suit < honour_suit && !is_honour(kind); ++suit)
            suit_surplus_[suit] += (suit == suit_of(kind) ? 2 : -1) / 3.0;
        if (timing_[kind] != never) continue;
        timing_[kind] = 2 * place >= pivot ? later_half : earlier_half;
        if (!is_honour(kind) && rank_of(kind) >= 3 && rank_of(kind) <= 7) ++middle_discards_;
    }
    timing_[river[pivot].kind()] = riichi_tile;
    riichi_on_honour_ = is_honour(river[pivot].kind());
}

int Clues::column_of(const WaitingPart& part) {
    return static_cast<int>(part.shape) + (is_honour(*part.held.begin()) ? 2 : 0);
}

}  // namespace haisai::mahjong
