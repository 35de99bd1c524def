#include "mahjong/advice/reach.hpp"

namespace haisai::mahjong {
namespace {

using Lanes = ReachCounter::Lanes;
using Sums = ReachCounter::Sums;

enum Lane : std::uint8_t { near, wide, dora_counted, pinfu, open, all_simples, all_triplets, outside };

/// What one unseen copy weighs in each lane.
constexpr Lanes copy_weights{0.002F, 0.012F, 0.012F, 0.012F, 0.012F, 0.012F, 0.012F, 0.012F};
constexpr float dora_bonus = 1.5F;
/// A triplet's last tile can be taken from anyone, where a run's comes from one player.
constexpr Lanes pon_bonus{1, 1, 1, 1, 2.5F, 2.5F, 2.5F, 2.5F};
constexpr int most_like_runs = 2;

/// The weight of a winning hand's share in one kind.
struct KindWeights {
    /// By the copies that it uses.
    Lanes copies[copies_per_kind + 1];
    Lanes triplet;
    Lanes pair;
    /// Of a run that starts here.
    Lanes run;
};

KindWeights weights_of(const Scene& scene, Kind kind, int held, bool has_red) {
    KindWeights weights;
    const int unseen = scene.unseen.counts[kind];
    const bool is_orphan = orphans.contains(kind);
    Lanes each_copy = Lanes{} + 1;
    for (int han = 0; han < scene.dora[kind]; ++han) each_copy[dora_counted] *= dora_bonus;
    each_copy[all_simples] = is_orphan ? 0 : 1;
    weights.copies[0] = Lanes{} + 1;
    for (int used = 1; used <= copies_per_kind; ++used) {
        weights.copies[used] = weights.copies[used - 1] * each_copy;
        const int needed = used - held;
        if (needed > 0)
            weights.copies[used] *=
                copy_weights *
                (scene.copy_weight * static_cast<float>(std::max(unseen - needed + 1, 0)) / static_cast<float>(needed));
        if (used == 1 && has_red) weights.copies[used][dora_counted] *= dora_bonus;
        if (needed == 1 && scene.unseen.has_red(kind))
            weights.copies[used][dora_counted] *= 1 + (dora_bonus - 1) / static_cast<float>(unseen);
    }
    weights.pair = weights.run = Lanes{} + 1;
    weights.triplet = held < 3 ? pon_bonus : Lanes{} + 1;
    weights.triplet[pinfu] = 0;
    weights.pair[pinfu] = scene.honour_han[kind] > 0 ? 0 : 1;
    weights.run[all_triplets] = 0;
    if (!is_orphan) weights.triplet[outside] = weights.pair[outside] = 0;
    if (rank_of(kind) != 1 && rank_of(kind) != 7) weights.run[outside] = 0;
    return weights;
}

/// Adds to `to` the ways of `from`, which has at least `least` sets, with `sets` more and perhaps the pair.
[[gnu::always_inline]] inline void extend(Sums& to, const Sums& from, int least, int sets, bool pair,
                                          const Lanes& weight) {
    for (int made = least; made + sets <= max_sets; ++made) {
        to.of[made + sets][pair ? 1 : 0] += from.of[made][0] * weight;
        if (!pair) to.of[made + sets][1] += from.of[made][1] * weight;
    }
}

/// Goes on from `from`, where `in_runs` copies of this kind are in runs, `begun` of which start here.
[[gnu::always_inline]] inline void add_kind(Sums& to, const Sums& from, const KindWeights& weights, int in_runs,
                                            int begun) {
    Lanes runs = Lanes{} + 1;
    if (begun > 0) runs = weights.run;
    const int least = in_runs - begun;
    extend(to, from, least, begun, false, runs * weights.copies[in_runs]);
    if (in_runs <= 2) extend(to, from, least, begun, true, runs * weights.pair * weights.copies[in_runs + 2]);
    if (in_runs <= 1) extend(to, from, least, begun + 1, false, runs * weights.triplet * weights.copies[in_runs + 3]);
}

Sums only_nothing() {
    Sums sums{};
    sums.of[0][0] += 1;
    return sums;
}

Sums sum_numbers(const Scene& scene, int suit, const Counts& held, bool has_red) {
    // By the runs that began two ranks ago, and one rank ago.
    using OpenRuns = std::array<std::array<Sums, most_like_runs + 1>, most_like_runs + 1>;
    OpenRuns now{};
    now[0][0] = only_nothing();
    for (int rank = 1; rank <= 9; ++rank) {
        const Kind kind = kind_of(suit, rank);
        const KindWeights weights = weights_of(scene, kind, held[kind], has_red && is_five(kind));
        const auto most_from = [](int start) { return start >= 1 && start <= 7 ? most_like_runs : 0; };
        OpenRuns next{};
        for (int older = 0; older <= most_from(rank - 2); ++older) {
            for (int newer = 0; newer <= most_from(rank - 1); ++newer) {
                for (int begun = 0; begun <= most_from(rank) && older + newer + begun <= copies_per_kind; ++begun)
                    add_kind(next[newer][begun], now[older][newer], weights, older + newer + begun, begun);
            }
        }
        now = next;
    }
    return now[0][0];
}

Sums sum_honours(const Scene& scene, const Counts& held, bool allows_yaku) {
    Sums now = only_nothing();
    for (Kind kind = first_wind; kind < kind_count; ++kind) {
        KindWeights weights = weights_of(scene, kind, held[kind], false);
        if (!allows_yaku && scene.honour_han[kind] > 0) weights.triplet = Lanes{};
        Sums next{};
        add_kind(next, now, weights, 0, 0);
        now = next;
    }
    return now;
}

Sums joined(const Sums& left, const Sums& right) {
    Sums both{};
    for (int sets = 0; sets <= max_sets; ++sets) {
        extend(both, left, 0, sets, false, right.of[sets][0]);
        extend(both, left, 0, sets, true, right.of[sets][1]);
    }
    return both;
}

/// Of the hands with `sets` sets and a pair.
float whole(const Sums& left, const Sums& right, int sets, Lane lane) {
    float sum = 0;
    for (int own = 0; own <= sets; ++own) {
        for (const int pair : {0, 1}) sum += left.of[own][pair][lane] * right.of[sets - own][1 - pair][lane];
    }
    return sum;
}

void add_seven_pairs(const Scene& scene, const Counts& held, TileSet reds, Reach& reach) {
    std::array<std::array<float, 2>, 8> by_pairs{{{1, 1}}};
    const float copy = copy_weights[wide] * scene.copy_weight;
    for (const Kind kind : all_kinds) {
        const float unseen = scene.unseen.counts[kind];
        const float plain = held[kind] >= 2   ? 1
                            : held[kind] == 1 ? unseen * copy
                                              : unseen * (unseen - 1) / 2 * copy * copy;
        const float dora =
            plain * (scene.dora[kind] > 0 ? dora_bonus * dora_bonus : 1) * (reds.contains(kind) ? dora_bonus : 1);
        for (int pairs = 7; pairs > 0; --pairs) {
            by_pairs[pairs][0] += by_pairs[pairs - 1][0] * plain;
            by_pairs[pairs][1] += by_pairs[pairs - 1][1] * dora;
        }
    }
    reach.seven_pairs = by_pairs[7][0];
    reach.seven_pairs_with_dora = by_pairs[7][1];
}

}  // namespace

int ReachCounter::find_suit(int suit, const Counts& held, bool has_red) {
    std::uint64_t key = 2 * suit + (has_red ? 1 : 0);
    for (int rank = 1; rank <= 9; ++rank) key = 8 * key + (rank <= ranks_in(suit) ? held[kind_of(suit, rank)] : 0);
    const auto place = static_cast<int>(std::ranges::find(suits_, key, &Suit::key) - suits_.begin());
    if (place < std::ssize(suits_)) return place;
    if (suit == honour_suit) {
        suits_.push_back({key, sum_honours(scene_, held, true), sum_honours(scene_, held, false)});
    } else {
        suits_.push_back({key, sum_numbers(scene_, suit, held, has_red)});
    }
    return place;
}

Reach ReachCounter::of(const Hand& hand) {
    const Counts held = hand.counts();
    TileSet reds;
    for (const Tile tile : hand.tiles) {
        if (tile.is_red()) reds.insert(tile.kind());
    }
    std::array<int, suit_count> places{};
    for (int suit = 0; suit < suit_count; ++suit)
        places[suit] = find_suit(suit, held, suit != honour_suit && reds.contains(kind_of(suit, 5)));
    const Suit& honours = suits_[places[honour_suit]];
    const Sums numbers = joined(joined(suits_[places[0]].all, suits_[places[1]].all), suits_[places[2]].all);
    const int sets = hand.concealed() / 3;
    const auto sum = [&](Lane lane) { return whole(numbers, honours.all, sets, lane); };
    const auto every_call = [&](const auto& holds) { return std::ranges::all_of(hand.calls, holds); };
    const auto has_orphan = [](const Call& call) { return !(kinds_in(call.tiles) & orphans).empty(); };

    Reach reach{.near = sum(near), .wide = sum(wide), .with_dora = sum(dora_counted), .open = sum(open)};
    if (hand.calls.empty()) {
        reach.pinfu = sum(pinfu);
        add_seven_pairs(scene_, held, reds, reach);
    }
    if (std::ranges::none_of(hand.calls, has_orphan)) reach.all_simples = sum(all_simples);
    if (every_call(has_orphan)) reach.outside = sum(outside);
    if (every_call([](const Call& call) { return call.type != CallType::run; })) reach.all_triplets = sum(all_triplets);
    reach.value_honour = reach.open;
    if (every_call([&](const Call& call) { return scene_.honour_han[call.lowest()] == 0; }))
        reach.value_honour = std::max(reach.open - whole(numbers, honours.without_yaku, sets, open), 0.0F);
    for (int suit = 0; suit < honour_suit; ++suit) {
        if (every_call([&](const Call& call) { return is_honour(call.lowest()) || suit_of(call.lowest()) == suit; }))
            reach.flush += whole(suits_[places[suit]].all, honours.all, sets, open);
    }
    return reach;
}

}  // namespace haisai::mahjong
