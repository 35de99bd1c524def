#include "mahjong/engine/reach.hpp"

namespace haisai::mahjong::engine {
namespace {

using Lanes = ReachCounter::Lanes;
using Sums = ReachCounter::Sums;
using PairSums = ReachCounter::PairSums;
using Weights = ReachCounter::Weights;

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

KindWeights weights_of(const Weights& table, Kind kind, int held, bool has_red) {
    const Scene& scene = table.scene;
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
                (table.copy[kind] * static_cast<float>(std::max(unseen - needed + 1, 0)) / static_cast<float>(needed));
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

Sums sum_numbers(const Weights& table, int suit, const Counts& held, bool has_red) {
    // By the runs that began two ranks ago, and one rank ago.
    using OpenRuns = std::array<std::array<Sums, most_like_runs + 1>, most_like_runs + 1>;
    OpenRuns now{};
    now[0][0] = only_nothing();
    for (int rank = 1; rank <= 9; ++rank) {
        const Kind kind = kind_of(suit, rank);
        const KindWeights weights = weights_of(table, kind, held[kind], has_red && is_five(kind));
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

Sums sum_honours(const Weights& table, const Counts& held, bool allows_yaku) {
    Sums now = only_nothing();
    for (Kind kind = first_wind; kind < kind_count; ++kind) {
        KindWeights weights = weights_of(table, kind, held[kind], false);
        if (!allows_yaku && table.scene.honour_han[kind] > 0) weights.triplet = Lanes{};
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
void sum_whole(Lanes& sum, const Sums& left, const Sums& right, int sets) {
    sum = Lanes{};
    for (int own = 0; own <= sets; ++own)
        sum += left.of[own][0] * right.of[sets - own][1] + left.of[own][1] * right.of[sets - own][0];
}

float open_whole(const Sums& left, const Sums& right, int sets) {
    Lanes sum;
    sum_whole(sum, left, right, sets);
    return sum[open];
}

PairSums sum_pairs(const Weights& table, int suit, const Counts& held, bool has_red) {
    PairSums sums{both(1)};
    for (Kind kind = kind_of(suit, 1); kind <= kind_of(suit, ranks_in(suit)); ++kind) {
        const float unseen = table.scene.unseen.counts[kind];
        const float copy = copy_weights[wide] * table.copy[kind];
        const float plain = held[kind] >= 2   ? 1
                            : held[kind] == 1 ? unseen * copy
                                              : unseen * (unseen - 1) / 2 * copy * copy;
        const float bonus =
            (table.scene.dora[kind] > 0 ? dora_bonus * dora_bonus : 1) * (has_red && is_five(kind) ? dora_bonus : 1);
        for (std::size_t pairs = sums.size() - 1; pairs > 0; --pairs)
            sums[pairs] += sums[pairs - 1] * Both{plain, plain * bonus};
    }
    return sums;
}

PairSums joined(const PairSums& left, const PairSums& right) {
    PairSums sums{};
    for (std::size_t own = 0; own < sums.size(); ++own) {
        for (std::size_t other = 0; own + other < sums.size(); ++other) sums[own + other] += left[own] * right[other];
    }
    return sums;
}

}  // namespace

ReachCounter::ReachCounter(const Scene& scene, const Supply& supply) : weights_{scene} {
    for (const Kind kind : all_kinds) weights_.copy[kind] = std::min(100 * supply.draw[kind], 3.0F);
}

int ReachCounter::find_suit(int suit, const Holding& holding) {
    const bool has_red = (holding.concealed_reds() >> suit & 1) != 0;
    const std::uint64_t key = std::uint64_t{holding.concealed().suit_key(suit)} << 3 | suit << 1 | (has_red ? 1 : 0);
    return value::remembered(places_, key, [&] {
        const Counts held = holding.concealed().counts();
        const PairSums pairs = sum_pairs(weights_, suit, held, has_red);
        if (suit == honour_suit) {
            suits_.push_back({sum_honours(weights_, held, true), sum_honours(weights_, held, false), pairs});
        } else {
            suits_.push_back({sum_numbers(weights_, suit, held, has_red), {}, pairs});
        }
        return static_cast<int>(suits_.size()) - 1;
    });
}

Reach ReachCounter::of(const Holding& holding) {
    std::array<int, suit_count> places{};
    for (int suit = 0; suit < suit_count; ++suit) places[suit] = find_suit(suit, holding);
    const auto in = [&](int suit) -> const Suit& { return suits_[places[suit]]; };
    const Suit& honours = in(honour_suit);
    const Sums numbers = joined(joined(in(0).all, in(1).all), in(2).all);
    const int sets = holding.sets();
    Lanes sum;
    sum_whole(sum, numbers, honours.all, sets);
    const auto every_meld = [&](const auto& holds) { return std::ranges::all_of(holding.melds(), holds); };
    const auto has_orphan = [](Meld meld) { return !(meld.kinds() & orphans).empty(); };

    Reach reach{.near = sum[near], .wide = sum[wide], .with_dora = sum[dora_counted], .open = sum[open]};
    if (holding.melds().empty()) {
        reach.pinfu = sum[pinfu];
        const Both seven = joined(joined(in(0).pairs, in(1).pairs), joined(in(2).pairs, honours.pairs)).back();
        reach.seven_pairs = seven[0];
        reach.seven_pairs_with_dora = seven[1];
    }
    if (std::ranges::none_of(holding.melds(), has_orphan)) reach.all_simples = sum[all_simples];
    if (every_meld(has_orphan)) reach.outside = sum[outside];
    if (every_meld([](Meld meld) { return meld.type != CallType::run; })) reach.all_triplets = sum[all_triplets];
    reach.value_honour = reach.open;
    if (every_meld([&](Meld meld) { return weights_.scene.honour_han[meld.lowest] == 0; }))
        reach.value_honour = std::max(reach.open - open_whole(numbers, honours.without_yaku, sets), 0.0F);
    for (int suit = 0; suit < honour_suit; ++suit) {
        if (every_meld([&](Meld meld) { return is_honour(meld.lowest) || suit_of(meld.lowest) == suit; }))
            reach.flush += open_whole(in(suit).all, honours.all, sets);
    }
    return reach;
}

}  // namespace haisai::mahjong::engine
