#include "mahjong/engine/appraisal.hpp"

#include "mahjong/shape/shanten.hpp"

namespace haisai::mahjong::engine {
namespace {

/// A yaku less likely than this is not worth a word.
constexpr double least_yaku_chance = 0.1;
/// Luck gives these, and no move heads for them.
constexpr YakuSet by_luck{Yaku::menzen_tsumo};

using ByYaku = std::array<float, yaku_count>;

/// The value honour that the hand holds most of.
std::optional<Yaku> nearest_value_honour(const Scene& scene, const Holding& holding) {
    std::optional<Kind> nearest;
    const auto held = [&](Kind kind) { return value::count_in(holding.owned(), kind); };
    for (const Kind kind : scene.value_honours) {
        if (held(kind) >= 2 && (!nearest || held(kind) > held(*nearest))) nearest = kind;
    }
    if (!nearest) return {};
    if (is_dragon(*nearest)) return std::array{Yaku::haku, Yaku::hatsu, Yaku::chun}[*nearest - first_dragon];
    return *nearest == kind_of(scene.position.seat) ? Yaku::seat_wind : Yaku::round_wind;
}

/// The search saw no tiles of the wins that lie beyond its leaves, so the hand's reach shares them out.
void add_far_wins(ByYaku& chances, Workshop& workshop, const Line& line, const Forecast& forecast) {
    const Reach reach = workshop.reach.of(line.holding);
    const float closed = reach.wide + reach.seven_pairs + 1e-20F;
    const float simples = workshop.scene.rules.open_tanyao ? reach.all_simples : 0;
    const float with_yaku = simples + reach.value_honour + reach.flush + reach.all_triplets + reach.outside + 1e-20F;
    const auto [when_closed, when_open] = forecast.far_wins;
    const auto add = [&](Yaku yaku, float sum, float sum_when_open) {
        chances[static_cast<int>(yaku)] +=
            when_closed * std::min(sum / (reach.open + 1e-20F), 1.0F) + when_open * sum_when_open / with_yaku;
    };
    chances[static_cast<int>(Yaku::pinfu)] += when_closed * reach.pinfu / closed;
    chances[static_cast<int>(Yaku::chiitoitsu)] += when_closed * reach.seven_pairs / closed;
    add(Yaku::tanyao, reach.all_simples, simples);
    add(Yaku::honitsu, reach.flush, reach.flush);
    add(Yaku::toitoi, 0, reach.all_triplets);
    add(Yaku::chanta, reach.outside, reach.outside);
    if (const auto honour = nearest_value_honour(workshop.scene, line.holding))
        add(*honour, reach.value_honour, reach.value_honour);
}

std::vector<YakuChance> likely_yaku(Workshop& workshop, const Line& line, const Forecast& forecast) {
    ByYaku chances = forecast.yaku;
    const float far = forecast.far_wins[closed_route] + forecast.far_wins[open_route];
    if (far > 0) add_far_wins(chances, workshop, line, forecast);
    const float all = forecast.wins_seen + far;
    std::vector<YakuChance> likely;
    for (int number = 0; number < yaku_count && all > 0; ++number) {
        const YakuChance each{static_cast<Yaku>(number), std::min(chances[number] / all, 1.0F)};
        if (each.chance >= least_yaku_chance && !by_luck.contains(each.yaku)) likely.push_back(each);
    }
    std::ranges::stable_sort(likely, std::greater(), &YakuChance::chance);
    return likely;
}

RonPoints ron_points_of(const Line& line) {
    std::array<float, manner_count> rates{};
    std::array<float, manner_count> sums{};
    line.graph->for_each_win(line.graph->node(line.node), [&](const Win& win) {
        if (win.way != by_ron) return;
        rates[win.manner] += win.rate;
        sums[win.manner] += win.rate * win.worth[hand_points];
    });
    const auto mean = [&](Manner manner) { return rates[manner] > 0 ? std::round(sums[manner] / rates[manner]) : 0; };
    return {mean(silently), mean(after_riichi)};
}

}  // namespace

Appraisal appraise(Adviser& adviser, const Line& line) {
    Appraisal appraisal{line, adviser.forecast_of(line)};
    if (!line.hand) return appraisal;
    const ShantenCounter counter(*line.hand, adviser.scene().rules);
    appraisal.shanten = counter.shanten();
    appraisal.accepted = counter.accepted();
    if (line.graph->node(line.node).is_tenpai) appraisal.ron = ron_points_of(line);
    appraisal.yaku = likely_yaku(adviser.workshop(), line, appraisal.forecast);
    return appraisal;
}

}  // namespace haisai::mahjong::engine
