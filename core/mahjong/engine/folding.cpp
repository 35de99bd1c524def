#include "mahjong/engine/folding.hpp"

#include <numeric>

namespace haisai::mahjong::engine {
namespace {

/// A new riichi's waits aren't known yet, but they will split the drawn tiles much as any riichi's do.
constexpr std::array<float, 3> grades_of_new_riichi{0.15F, 0.95F, 1.9F};

/// By its distance, the share of turns on which a hand can keep a dangerous draw and lose nothing by a safer discard.
constexpr std::array spare_turns{0.1F, 0.25F, 0.45F};
/// How many times a drawn tile's risk such a discard has as a rule, and how much the hand's own tiles change that.
constexpr float usual_spare_risk = 0.3F;
constexpr float own_share = 0.4F;
/// What is left of a drawn tile's risk in one that has just become safe: the others may still win on it.
constexpr float least_risk = 0.04F;

/// Against a present threat, the share of its risk that each of a hand's safest tiles keeps. By the time that its turn
/// comes, a draw or a new suji may have given the hand a safer one.
constexpr std::array<float, fold_depth> kept_by_then{0.9F, 0.7F, 0.55F, 0.5F, 0.45F};
/// A new riichi makes up to this many held tiles safe, as far as the fold counts them.
constexpr int most_windfall = 4;

/// Entry `d` is what is paid with the tile `d` places on in the order, or with a later one.
using FromTile = std::array<Curve, fold_depth + most_windfall + 1>;

FromTile spend(const Horizon& horizon, const Curve& toll, const Curve& spent) {
    FromTile from{};
    for (int draws = 1; draws <= horizon.draws(); ++draws) {
        const Lap& lap = horizon.lap(free_to_fold, draws - 1);
        const auto carried = [&](std::size_t tile) { return (1 - lap.ends) * lap.before(from[tile][draws - 1]); };
        from[0][draws] = toll[draws] + carried(0);
        for (std::size_t tile = 1; tile < from.size(); ++tile)
            from[tile][draws] = spent[draws] * carried(tile - 1) + (1 - spent[draws]) * carried(tile);
    }
    return from;
}

/// Adds the costs of a hand that has `spare` safe tiles to spend before those of its exposure.
void add_costs(std::span<Curve> by_tile, const FromTile& from, int spare, float chance, int most) {
    for (int tile = 0; tile < fold_depth; ++tile) {
        for (int draws = 1; draws <= most; ++draws) {
            const Both later = tile + 1 < fold_depth ? from[spare + tile + 1][draws] : Both{};
            by_tile[tile][draws] += chance * (from[spare + tile][draws] - later);
        }
    }
}

}  // namespace

FoldCosts fold_costs(const Horizon& horizon, const Losses& losses, const FoldRates& rates) {
    FoldCosts costs;
    std::array<Curve, 2> tolls{};
    std::array<Curve, 2> spent{};
    Both after_lap = losses.at_draw[free_to_fold][0];
    for (int draws = 1; draws <= horizon.draws(); ++draws) {
        const Lap& lap = horizon.lap(free_to_fold, draws - 1);
        const Both base = losses.to_others[free_to_fold][draws - 1] + (1 - lap.ends) * lap.before(after_lap);
        const Both of_drawn_tile =
            losses.by_drawn_tile[free_to_fold][draws - 1] - horizon.risk_of_drawn_tile(free_to_fold)[draws - 1] * base;
        costs.base[draws] = after_lap = base + (1 - rates.dry_turns) * least_risk * of_drawn_tile;
        const Both toll = rates.dry_turns * of_drawn_tile;
        tolls[calm][draws] = both(toll[calm]);
        tolls[alarmed][draws] = Both{0, toll[alarmed] - toll[calm]};
        // Nobody spends safe tiles on a table where nobody waits.
        spent[calm][draws] = both(rates.dry_turns * std::min(horizon.waiting()[draws - 1][calm], 1.0F));
        spent[alarmed][draws] = Both{0, rates.dry_turns};
    }
    add_costs(std::span(costs.by_tile).first(fold_depth), spend(horizon, tolls[calm], spent[calm]), 0, 1,
              horizon.draws());
    for (int tile = 0; tile < fold_depth; ++tile) {
        for (Both& cost : costs.by_tile[tile]) cost *= kept_by_then[tile];
    }
    const FromTile to_new_riichi = spend(horizon, tolls[alarmed], spent[alarmed]);
    float poisson = std::exp(-rates.windfall);
    float rest = 1;
    for (int spare = 0; spare <= most_windfall; ++spare) {
        add_costs(std::span(costs.by_tile).last(fold_depth), to_new_riichi, spare,
                  spare < most_windfall ? poisson : rest, horizon.draws());
        rest -= poisson;
        poisson *= rates.windfall / static_cast<float>(spare + 1);
    }
    return costs;
}

SafetyOrder::Ranking SafetyOrder::ranked(const Scene& scene, const ByKind& costs) {
    Ranking ranking;
    float mean = 1e-12F;
    for (const Kind kind : all_kinds) mean += costs[kind] * scene.unseen.counts[kind] / scene.unseen_total;
    for (const Kind kind : all_kinds) ranking.danger[kind] = costs[kind] / mean;
    for (const Kind kind : all_kinds) ranking.kinds[kind] = kind;
    std::ranges::stable_sort(ranking.kinds, {}, [&](Kind kind) { return ranking.danger[kind]; });
    for (int place = 0; place < kind_count; ++place) ranking.place[ranking.kinds[place]] = place;
    return ranking;
}

SafetyOrder::SafetyOrder(const Scene& scene, const Horizon& horizon, const Losses& pay) {
    const int next = std::max(horizon.draws() - 1, 0);
    const float unharmed = pay.at_draw[free_to_fold][0][calm];
    ByKind now{};
    ByKind later{};
    float risks = 1e-12F;
    float passed_risks = 0;
    for (const Kind kind : all_kinds) {
        const float risk = horizon.risk(kind)[next][calm];
        // Where dealing in costs the goal nothing, its chance still orders the tiles.
        now[kind] = std::max(risk * unharmed - pay.by_discard[kind][next][calm], 1e-4F * risk);
        for (const Profile& profile : scene.profiles)
            later[kind] += profile.riichi || profile.is_open ? 0 : profile.waits[kind];
        risks += risk;
        passed_risks += horizon.risk(passed_slot(kind))[next][calm];
    }
    rankings_ = {ranked(scene, now), ranked(scene, later)};
    relief_of_passing_ = 1 - passed_risks / risks;

    const float part = static_cast<float>(scene.unseen_total) / static_cast<float>(grades_.size());
    float counted = 0;
    for (const Kind kind : rankings_[calm].kinds) {
        const float copies = scene.unseen.counts[kind];
        for (std::size_t grade = 0; grade < grades_.size(); ++grade) {
            const float start = part * static_cast<float>(grade);
            const float overlap = std::min(counted + copies, start + part) - std::max(counted, start);
            grades_[grade][calm] += std::max(overlap, 0.0F) / part * danger_of(kind);
        }
        counted += copies;
    }
    for (std::size_t grade = 0; grade < grades_.size(); ++grade) grades_[grade][alarmed] = grades_of_new_riichi[grade];
}

Grades SafetyOrder::grades_of(const Exposure& exposure, int distance) const {
    const float spared = spare_turns[std::min<std::size_t>(distance, spare_turns.size() - 1)];
    const auto of_safest = [&](Mood mood) {
        const std::span<const float> safest = std::span(exposure).subspan(mood * fold_depth, 4);
        // These get spent too, and others come, so the hand's own count for only a part.
        return std::lerp(usual_spare_risk, std::min(std::reduce(safest.begin(), safest.end()) / 4, 1.0F), own_share);
    };
    const float share = (1 - spared) / static_cast<float>(grades_.size());
    return {{{share, grades_[0]},
             {share, grades_[1]},
             {share, grades_[2]},
             {spared, Both{of_safest(calm), of_safest(alarmed) * 0.6F}}}};
}

Exposure SafetyOrder::exposure_of(const value::Concealed& tiles, TileSet passed) const {
    // A short hand has fewer tiles that a later discard can make safe.
    static constexpr std::array<float, 5> by_sets{2.2F, 1.7F, 1.35F, 1.15F, 1};
    const float shortness = by_sets[tiles.size() / 3];
    Exposure exposure{};
    for (const Mood mood : moods) {
        const Ranking& ranking = rankings_[mood];
        const TileSet first = mood == calm && relief_of_passing_ > 0.5F ? passed & tiles.held() : TileSet{};
        const std::span<float> slots = std::span(exposure).subspan(mood * fold_depth, fold_depth);
        int filled = 0;
        float last = 0;
        const auto take = [&](Kind kind, float danger) {
            if (filled < fold_depth) slots[filled] = last = danger * shortness;
            // Its other copies follow it for nothing.
            filled += tiles.count(kind);
        };
        for (const Kind kind : first) take(kind, ranking.danger[kind] * (1 - relief_of_passing_));
        std::uint64_t places = 0;
        for (const Kind kind : tiles.held() - first) places |= std::uint64_t{1} << ranking.place[kind];
        for (; places != 0 && filled < fold_depth; places &= places - 1) {
            const Kind kind = ranking.kinds[std::countr_zero(places)];
            take(kind, ranking.danger[kind]);
        }
        for (; filled < fold_depth; ++filled) slots[filled] = std::max(last, shortness);
        // The last slot also stands for the tiles beyond it.
        if (slots.back() == 0 && places != 0)
            slots.back() = ranking.danger[ranking.kinds[std::countr_zero(places)]] * shortness / 2;
    }
    return exposure;
}

}  // namespace haisai::mahjong::engine
