#include "mahjong/value/targets.hpp"

#include <algorithm>
#include <bit>
#include <span>

#include "mahjong/shape/shanten.hpp"

namespace haisai::mahjong::value {
namespace {

constexpr int pair_in(int role) { return role / (max_sets + 1); }
constexpr int sets_in(int role) { return role % (max_sets + 1); }

constexpr Copies first_two_copies = 0xFFFF'FFFF;

int count_in(Copies copies, int place) { return std::popcount(copies & rank_column << place); }
Copies copy_bit(int place, int copy) { return Copies{1} << (copy_stride * copy + place); }

TileSet held_thrice(const Concealed& tiles) {
    std::uint64_t kinds = 0;
    for (int suit = 0; suit < suit_count; ++suit)
        kinds |= (tiles.copies()[suit] >> 2 * copy_stride & 0x1FF) << kind_of(suit, 1);
    return TileSet::from_bits(kinds);
}

/// Adds the targets of a form at `shanten` that takes up to two copies of each of `kinds`.
void add_form(Targets& targets, int shanten, const Concealed& tiles, TileSet kinds, TileSet accepted, TileSet spare) {
    if (shanten < targets.shanten) targets = {shanten};
    targets.accepted = targets.accepted | accepted;
    targets.spare = targets.spare | spare | held_thrice(tiles) | (tiles.held() - kinds);
    for (int suit = 0; suit < suit_count; ++suit) {
        const Copies of_kinds = (kinds.bits() >> kind_of(suit, 1) & 0x1FF) * rank_column;
        targets.used[suit] |= tiles.copies()[suit] & of_kinds & first_two_copies;
    }
}

}  // namespace

TargetFinder::TargetFinder(const Hand& hand, const Rules& rules)
    : sets_(hand.concealed() / 3),
      limits_(rules.calls_block_waits ? hand.called_counts() : Counts{}),
      classes_(tables::distances, tables::distances + tables::class_count) {
    for (const Kind kind : all_kinds) {
        limits_[kind] = copies_in_wall(kind, rules) - limits_[kind];
        if (limits_[kind] < copies_per_kind) limited_[suit_of(kind)] = true;
    }
}

TargetFinder::TargetFinder(int sets) : TargetFinder(Hand{}, Rules{}) { sets_ = sets; }

inline int TargetFinder::class_in(int suit, SuitKey key, Copies copies) {
    return limited_[suit] ? limited_class(suit, copies) : class_of(suit, key);
}

[[gnu::cold, gnu::noinline]] int TargetFinder::limited_class(int suit, Copies copies) {
    // The top bits of `copies` are free.
    return remembered(limited_classes_, copies | static_cast<Copies>(suit + 1) << 60, [&] {
        std::array<std::uint8_t, 9> held{};
        for (int place = 0; place < ranks_in(suit); ++place) held[place] = count_in(copies, place);
        const Distances distances =
            suit_distances(std::span(held).first(ranks_in(suit)),
                           std::span(limits_).subspan(kind_of(suit, 1), ranks_in(suit)), suit != honour_suit);
        const auto id = static_cast<int>(std::ranges::find(classes_, distances) - classes_.begin());
        if (id == std::ssize(classes_)) classes_.push_back(distances);
        return id;
    });
}

[[gnu::cold, gnu::noinline]] TargetFinder::Division TargetFinder::divide(
    const std::array<int, suit_count>& classes) const {
    const auto merged = [&](int left, int right) {
        return std::max(left, right) < tables::class_count
                   ? classes_[merge(static_cast<ShapeClass>(left), static_cast<ShapeClass>(right))]
                   : merge(classes_[left], classes_[right]);
    };
    const std::array halves{merged(classes[0], classes[1]), merged(classes[2], classes[3])};
    Division division{.missing = Distances::unreachable};
    // The sets and the pair go to the halves in every way, and each half's to its two suits.
    const auto for_each_split = [](int pair, int sets, const auto& visit) {
        for (int p = 0; p <= pair; ++p) {
            for (int s = 0; s <= sets; ++s) visit(p, s);
        }
    };
    for_each_split(1, sets_, [&](int pair, int sets) {
        const int missing = halves[0].missing[pair][sets] + halves[1].missing[1 - pair][sets_ - sets];
        if (missing > division.missing) return;
        if (missing < division.missing) division = {.missing = missing};
        for (const int half : {0, 1}) {
            const int own_pair = half == 0 ? pair : 1 - pair;
            const int own_sets = half == 0 ? sets : sets_ - sets;
            for_each_split(own_pair, own_sets, [&](int p, int s) {
                const int both = classes_[classes[2 * half]].missing[p][s] +
                                 classes_[classes[2 * half + 1]].missing[own_pair - p][own_sets - s];
                if (both != halves[half].missing[own_pair][own_sets]) return;
                division.roles[2 * half] |= 1 << ((max_sets + 1) * p + s);
                division.roles[2 * half + 1] |= 1 << ((max_sets + 1) * (own_pair - p) + own_sets - s);
            });
        }
    });
    return division;
}

[[gnu::always_inline]] inline TargetFinder::SuitTargets TargetFinder::in_suit(int suit, SuitKey key, Copies copies,
                                                                              Roles roles) {
    return suits_.of(key | static_cast<std::uint64_t>(roles << 2 | suit) << 32,
                     [=, this] { return find_in_suit(suit, key, copies, roles); });
}

[[gnu::noinline]] TargetFinder::SuitTargets TargetFinder::find_in_suit(int suit, SuitKey key, Copies copies,
                                                                       Roles roles) {
    // The roles in which the suit, with one tile more or less, lacks as many tiles as it does now.
    const Distances now = classes_[class_in(suit, key, copies)];
    const auto unchanged = [&](SuitKey other_key, Copies other_copies) {
        const int other = class_in(suit, other_key, other_copies);
        Roles same = 0;
        for (unsigned rest = roles; rest != 0; rest &= rest - 1) {
            const int role = std::countr_zero(rest);
            if (classes_[other].missing[pair_in(role)][sets_in(role)] == now.missing[pair_in(role)][sets_in(role)])
                same |= 1 << role;
        }
        return same;
    };
    SuitTargets targets{};
    Roles with_spares = 0;
    for (int place = 0; place < ranks_in(suit); ++place) {
        const Kind kind = kind_of(suit, place + 1);
        const int count = count_in(copies, place);
        const bool has_room = count < limits_[kind] && std::popcount(copies) < full_hand;
        if (has_room && unchanged(key + key_step(kind), copies | copy_bit(place, count)) != roles)
            targets.accepted |= 1 << place;
        if (count == 0) continue;
        const Copies fewer = copies ^ copy_bit(place, count - 1);
        const Roles sparing = unchanged(key - key_step(kind), fewer);
        if (sparing == 0) continue;
        with_spares |= sparing;
        targets.spare |= 1 << place;
        // Role 0 is to hold nothing.
        if (sparing != 1) targets.used |= in_suit(suit, key - key_step(kind), fewer, sparing & ~1).used;
    }
    if (with_spares != roles) targets.used = copies;
    return targets;
}

void TargetFinder::add_other_forms(const Concealed& tiles, Targets& targets) const {
    const TileSet held = tiles.held();
    const TileSet paired = tiles.paired();
    if (const int shanten = seven_pairs_shanten(held.size(), paired.size()); shanten <= targets.shanten) {
        add_form(targets, shanten, tiles, all_kinds, (held.size() < 7 ? all_kinds : held) - paired,
                 held.size() > 7 ? held - paired : TileSet{});
    }
    const TileSet heads = paired & orphans;
    if (const int shanten = thirteen_orphans_shanten((held & orphans).size(), heads.size());
        shanten <= targets.shanten) {
        add_form(targets, shanten, tiles, orphans, heads.empty() ? orphans : orphans - held,
                 heads.size() > 1 ? heads : TileSet{});
    }
}

Targets TargetFinder::of(const Concealed& tiles) {
    std::array<int, suit_count> classes{};
    std::uint64_t key = 0;
    for (int suit = 0; suit < suit_count; ++suit) {
        classes[suit] = class_in(suit, tiles.suit_key(suit), tiles.copies()[suit]);
        key = key << 16 | classes[suit];
    }
    const Division division = divisions_.of(key, [&] { return divide(classes); });
    Targets targets{division.missing - 1};
    std::uint64_t accepted = 0;
    std::uint64_t spare = 0;
    for (int suit = 0; suit < suit_count; ++suit) {
        const SuitTargets found = in_suit(suit, tiles.suit_key(suit), tiles.copies()[suit], division.roles[suit]);
        targets.used[suit] = found.used;
        accepted |= std::uint64_t{found.accepted} << kind_of(suit, 1);
        spare |= std::uint64_t{found.spare} << kind_of(suit, 1);
    }
    targets.accepted = TileSet::from_bits(accepted);
    targets.spare = TileSet::from_bits(spare);
    // Most hands are far from both other forms.
    const int nearest = std::min(seven_pairs_shanten(7, tiles.paired().size()),
                                 thirteen_orphans_shanten((tiles.held() & orphans).size(), 1));
    if (sets_ == max_sets && nearest <= targets.shanten) add_other_forms(tiles, targets);
    return targets;
}

}  // namespace haisai::mahjong::value
