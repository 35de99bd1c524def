#include "mahjong/danger/danger.hpp"

#include <cmath>

#include "mahjong/danger/threats.hpp"

namespace haisai::mahjong {

namespace {

/// What each of the part's combinations weighs.
double factor_of(const WaitingPart& part, const Clues& clues, const weights::Table& logarithms) {
    const int column = Clues::column_of(part);
    // In doubles, so that tiles that are alike by symmetry still tie.
    double logarithm = 0;
    clues.for_each_row(part, [&](int row, double times) { logarithm += times * logarithms[row][column]; });
    return std::exp(logarithm);
}

}  // namespace

void WaitWeights::add(const WaitingPart& part, double weight) {
    if (part.shape == WaitShape::pairs) {
        pairs_[*part.waits.begin()] = weight;
        couples_total_ += weight * pairs_total_;
        pairs_total_ += weight;
        return;
    }
    others_total_ += weight;
    for (const Kind kind : part.waits) others_[kind] += weight;
}

double WaitWeights::total() const { return others_total_ + couples_total_; }

Chances WaitWeights::chances() const {
    Chances chances{};
    const double all = total();
    if (all == 0) return chances;
    for (const Kind kind : all_kinds) {
        // Rounding may put the last wait left a hair above 1.
        chances[kind] = std::min(1.0, (others_[kind] + pairs_[kind] * (pairs_total_ - pairs_[kind])) / all);
    }
    return chances;
}

WaitWeights weigh_waits(const Clues& clues, const OpenWaits& open, const weights::Table& table) {
    WaitWeights sum;
    for (const auto& [part, combinations] : open.parts) {
        sum.add(part, combinations * factor_of(part, clues, table));
    }
    for (const Kind kind : open.thirteen_orphans) {
        sum.add({WaitShape::single, orphans - TileSet{kind}, {kind}}, weights::thirteen_orphans);
    }
    return sum;
}

SmallVector<Danger, max_seats - 1> danger(const Position& position) {
    const Unseen unseen = unseen_tiles(position);
    const Profiles profiles = profiles_of(position);
    SmallVector<Danger, max_seats - 1> dangers;
    for (const Opponent& opponent : position.opponents) {
        if (!opponent.discards.riichi) continue;
        const OpenWaits open = open_waits(opponent, unseen);
        dangers.push_back(
            {opponent.seat, open.safe, open.combinations(), deal_in_to_any({profile_at(profiles, opponent.seat)})});
    }
    return dangers;
}

}  // namespace haisai::mahjong
