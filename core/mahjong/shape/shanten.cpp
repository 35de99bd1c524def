#include "mahjong/shape/shanten.hpp"

#include <span>

namespace haisai::mahjong {

const Counts& useful_copies(const Rules& rules) {
    static constexpr auto by_players = [](int players) {
        Counts copies{};
        for (const Kind kind : all_kinds) copies[kind] = copies_in_wall(kind, {.players = players});
        if (players == 3) copies[kind_of(0, 1)] = copies[kind_of(0, 9)] = 3;
        return copies;
    };
    static constexpr Counts of_three = by_players(3);
    static constexpr Counts of_four = by_players(4);
    return rules.is_for_three() ? of_three : of_four;
}

ShantenCounter::ShantenCounter(const Hand& hand, const Rules& rules, Forms forms)
    : useful_(&useful_copies(rules)),
      in_wall_(kinds_in_wall(rules)),
      sets_(hand.concealed() / 3),
      other_forms_(forms == Forms::all && sets_ == max_sets) {
    for (const Tile tile : hand.tiles) add(tile.kind());
    if (rules.calls_block_waits && !hand.calls.empty()) {
        limits_ = hand.called_counts();
        for (const Kind kind : all_kinds)
            (*limits_)[kind] = std::min<int>(copies_per_kind - (*limits_)[kind], (*useful_)[kind]);
    }
}

void ShantenCounter::add(Kind kind) {
    if (counts_[kind] < (*useful_)[kind]) keys_[suit_of(kind)] += key_step(kind);
    (++counts_[kind] == 1 ? held_ : paired_).insert(kind);
}

void ShantenCounter::remove(Kind kind) {
    if (counts_[kind] <= (*useful_)[kind]) keys_[suit_of(kind)] -= key_step(kind);
    const int left = --counts_[kind];
    if (left == 0) held_ = held_ - TileSet{kind};
    if (left == 1) paired_ = paired_ - TileSet{kind};
}

int ShantenCounter::standard() const {
    if (limits_) return standard_within_limits();
    return standard_shanten(class_of_hand(keys_), sets_);
}

int ShantenCounter::standard_within_limits() const {
    const auto distances = [&](int suit) {
        const auto ranks = [&](const Counts& all) { return std::span(all).subspan(kind_of(suit, 1), ranks_in(suit)); };
        if (std::ranges::min(ranks(*limits_)) == copies_per_kind) return tables::distances[class_of(suit, keys_[suit])];
        return suit_distances(ranks(counts_), ranks(*limits_), suit != honour_suit);
    };
    return merge(merge(distances(0), distances(1)), merge(distances(2), distances(3))).missing[1][sets_] - 1;
}

FormShanten ShantenCounter::by_form() const {
    if (!other_forms_) return {standard()};
    return {standard(), seven_pairs_shanten(held_.size(), paired_.size()),
            thirteen_orphans_shanten((held_ & orphans).size(), (paired_ & orphans).size())};
}

int ShantenCounter::shanten() const {
    const FormShanten forms = by_form();
    return other_forms_ ? std::min({forms.standard, *forms.seven_pairs, *forms.thirteen_orphans}) : forms.standard;
}

TileSet ShantenCounter::accepted_for_standard(int shanten) const {
    TileSet accepted;
    if (limits_) {
        for (const Kind kind : all_kinds) {
            if (counts_[kind] >= (*limits_)[kind]) continue;
            ShantenCounter drawn = *this;
            drawn.add(kind);
            if (drawn.standard() < shanten) accepted.insert(kind);
        }
        return accepted;
    }
    std::array<ShapeClass, suit_count> classes{};
    for (int suit = 0; suit < suit_count; ++suit) classes[suit] = class_of(suit, keys_[suit]);
    for (int suit = 0; suit < suit_count; ++suit) {
        const ShapeClass others = merge(classes[suit ^ 1], merge(classes[suit ^ 2], classes[suit ^ 3]));
        for (Kind kind = kind_of(suit, 1); kind <= kind_of(suit, ranks_in(suit)); ++kind) {
            if (counts_[kind] >= (*useful_)[kind]) continue;
            const ShapeClass drawn = class_of(suit, keys_[suit] + key_step(kind));
            if (standard_shanten(merge(others, drawn), sets_) < shanten) accepted.insert(kind);
        }
    }
    return accepted;
}

TileSet ShantenCounter::accepted() const {
    const FormShanten forms = by_form();
    const int least = std::min(
        {forms.standard, forms.seven_pairs.value_or(forms.standard), forms.thirteen_orphans.value_or(forms.standard)});
    // One draw gains at most one step, so only the nearest forms can lower the least.
    TileSet accepted = forms.standard == least ? accepted_for_standard(least) : TileSet{};
    if (forms.seven_pairs == least) {
        accepted = accepted | (held_ - paired_);
        if (held_.size() < 7) accepted = accepted | (in_wall_ - held_);
    }
    if (forms.thirteen_orphans == least)
        accepted = accepted | ((paired_ & orphans).empty() ? orphans : orphans - held_);
    return accepted;
}

TileSet waits_of(const Hand& hand, const Rules& rules) {
    const ShantenCounter counter(hand, rules);
    return counter.shanten() == 0 ? counter.accepted() : TileSet{};
}

}  // namespace haisai::mahjong
