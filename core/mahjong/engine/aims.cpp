#include "mahjong/engine/aims.hpp"

namespace haisai::mahjong::engine {
namespace {

constexpr int last_draws = 5;
/// A straight that lacks more tiles than this is left to the leaves.
constexpr int most_missing_of_straight = 3;

constexpr TileSet ranks_of(int suit, std::uint64_t ranks) { return TileSet::from_bits(ranks << kind_of(suit, 1)); }
constexpr TileSet in_each_suit(std::uint64_t ranks) {
    return ranks_of(0, ranks) | ranks_of(1, ranks) | ranks_of(2, ranks);
}
constexpr TileSet all_honours = ranks_of(honour_suit, 0x7F);
constexpr TileSet outer_kinds = in_each_suit(0b111'000'111) | all_honours;

/// Keeps the nearer, or both if they are as near.
void unite(Aim& best, const Aim& other) {
    if (other.distance < best.distance) best = other;
    if (other.distance != best.distance) return;
    best = {best.distance, best.accepted | other.accepted, best.spare | other.spare, best.idle & other.idle};
}

/// Every set a triplet.
Aim at_all_triplets(const Concealed& tiles, int sets) {
    SmallVector<int, full_hand> counts;
    for (const Kind kind : tiles.held()) counts.push_back(std::min(tiles.count(kind), 3));
    std::ranges::sort(counts, std::greater());
    counts.resize(std::max<std::size_t>(counts.size(), sets + 2));
    int missing = 2 - std::min(counts[sets], 2);
    for (int set = 0; set < sets; ++set) missing += 3 - counts[set];
    Aim aim{missing - 1};
    for (const Kind kind : tiles.held()) {
        const int count = tiles.count(kind);
        const bool is_used = count >= counts[sets];
        if (is_used && count < 3 && (count == 1 || (sets > 0 && counts[sets - 1] < 3))) aim.accepted.insert(kind);
        if (!is_used || count == copies_per_kind) aim.idle.insert(kind);
        if (count <= counts[sets + 1] || count == copies_per_kind) aim.spare.insert(kind);
    }
    return aim;
}

}  // namespace

std::span<const TileSet> straights() {
    static constexpr auto all = [] {
        std::array<TileSet, three_colour_straights + honour_suit> kinds;
        for (int start = 0; start < three_colour_straights; ++start) kinds[start] = in_each_suit(7U << start);
        for (int suit = 0; suit < honour_suit; ++suit) kinds[three_colour_straights + suit] = ranks_of(suit, 0x1FF);
        return kinds;
    }();
    return all;
}

Aims::Aims(const Scene& scene)
    : rules_(scene.rules),
      value_honours_(scene.value_honours),
      settles_for_tenpai_(scene.tiles_left <= last_draws * scene.rules.players) {}

Aim Aims::plain(const Concealed& tiles, int sets) {
    auto& finder = finders_[sets];
    if (!finder) finder = std::make_unique<value::TargetFinder>(sets);
    const value::Targets targets = finder->of(tiles);
    return {targets.shanten, targets.accepted, targets.spare, value::kinds_beyond(tiles.copies(), targets.used)};
}

bool Aims::takes_any_win(const Holding& holding) const {
    return holding.is_closed() || settles_for_tenpai_ ||
           std::ranges::any_of(holding.melds(), [&](Meld meld) { return value_honours_.contains(meld.lowest); });
}

void Aims::consider_within(Aim& best, const Holding& holding, TileSet kinds) {
    const auto fits = [&](Meld meld) { return (meld.kinds() - kinds).empty(); };
    const TileSet strays = holding.concealed().held() - kinds;
    if (strays.size() - 2 > best.distance || !std::ranges::all_of(holding.melds(), fits)) return;
    Concealed within = holding.concealed();
    for (const Kind kind : strays) {
        while (within.held().contains(kind)) within.remove(kind);
    }
    const Aim aim = plain(within, holding.sets());
    unite(best, {aim.distance, aim.accepted & kinds, aim.spare | strays, aim.idle | strays});
}

void Aims::consider_value_honour(Aim& best, const Holding& holding, Kind kind) {
    Concealed rest = holding.concealed();
    const int held = std::min(rest.count(kind), 3);
    for (int copy = 0; copy < held; ++copy) rest.remove(kind);
    const Aim aim = plain(rest, holding.sets() - 1);
    const TileSet missing = held < 3 ? TileSet{kind} : TileSet{};
    unite(best, {aim.distance + missing.size(), aim.accepted | missing, aim.spare, aim.idle});
}

void Aims::consider_straight(Aim& best, const Holding& holding, TileSet kinds) {
    int sets = holding.sets() - 3;
    for (const Meld meld : holding.melds()) {
        // Its runs begin on every third of its kinds.
        const int below = TileSet::from_bits(kinds.bits() & ((std::uint64_t{1} << meld.lowest) - 1)).size();
        if (meld.type != CallType::run || !(meld.kinds() - kinds).empty() || below % 3 != 0) continue;
        kinds = kinds - meld.kinds();
        ++sets;
    }
    const TileSet missing = kinds - holding.concealed().held();
    if (sets < 0 || missing.size() > std::min(best.distance + 1, most_missing_of_straight)) return;
    Concealed rest = holding.concealed();
    for (const Kind kind : kinds - missing) rest.remove(kind);
    const Aim aim = plain(rest, sets);
    unite(best, {aim.distance + missing.size(), aim.accepted | missing, aim.spare, aim.idle});
}

Aim Aims::of(const Holding& holding) {
    if (takes_any_win(holding)) return at_any_win(holding);
    const Concealed& tiles = holding.concealed();
    const auto every_meld = [&](const auto& holds) { return std::ranges::all_of(holding.melds(), holds); };
    Aim best{out_of_sight, {}, tiles.held(), tiles.held()};
    for (const Kind kind : holding.sets() > 0 ? tiles.paired() & value_honours_ : TileSet{})
        consider_value_honour(best, holding, kind);
    if (rules_.open_tanyao) consider_within(best, holding, all_kinds - orphans);
    for (int suit = 0; suit < honour_suit; ++suit) consider_within(best, holding, ranks_of(suit, 0x1FF) | all_honours);
    if (every_meld([](Meld meld) { return meld.type != CallType::run; }))
        unite(best, at_all_triplets(tiles, holding.sets()));
    for (const TileSet kinds : straights()) consider_straight(best, holding, kinds);
    // A pair of 2s, 3s, 7s or 8s would pass for a part of an outside hand.
    const bool has_inner_pair = !(tiles.paired() & (outer_kinds - orphans)).empty();
    if (!has_inner_pair && every_meld([](Meld meld) { return !(meld.kinds() & orphans).empty(); }))
        consider_within(best, holding, outer_kinds);
    return best;
}

}  // namespace haisai::mahjong::engine
