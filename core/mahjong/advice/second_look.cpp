#include "mahjong/advice/second_look.hpp"

#include <numeric>

#include "mahjong/value/graph.hpp"

namespace haisai::mahjong {
namespace {

constexpr int most_contenders = 5;
constexpr int most_shanten = 2;
/// Below this chance of winning, shape decides nothing.
constexpr float least_win = 0.04F;
/// A rival is a contender if it is within this share of what the first row's wins bring.
constexpr float contending_share = 0.25F;
/// The chance that the round lasts for one more draw.
constexpr float round_goes_on = 0.93F;

constexpr int sorts_of_table = 3;
using Measures = std::array<float, std::tuple_size_v<Findings> / sorts_of_table>;

std::vector<Contender> near_the_first(std::span<const Appraisal> rows, AdviceGoal goal, int shanten) {
    const Appraisal& first = rows.front();
    const float margin = contending_share * first.win() * first.forecast.mean_size() / 1000;
    std::vector<Contender> near;
    for (int row = 0; row < std::ssize(rows) && near.size() < most_contenders; ++row) {
        if (first.merit(goal) - rows[row].merit(goal) > margin) break;
        if (rows[row].move.type == MoveType::discard && rows[row].facts->shanten <= shanten + 1) near.push_back({row});
    }
    return near;
}

value::Worth until_round_ends(const value::Curve& curve, int draws) {
    value::Worth mean{};
    float still_on = 1;
    for (int drawn = 1; drawn < draws; ++drawn) {
        mean += curve[drawn] * (still_on * (1 - round_goes_on));
        still_on *= round_goes_on;
    }
    return mean + curve[draws] * still_on;
}

Measures measures_of(const Appraisal& row, value::Worth alone) {
    // The floors keep a hopeless hand's logarithms in bounds.
    const float win = alone[value::win_lane] + 0.002F;
    return {std::log(win),
            std::log((alone[value::value_lane] + 8) / win),
            std::log(alone[value::tenpai_lane] + 0.02F),
            std::log(row.forecast.win() + 0.005F),
            std::log(row.forecast.mean_size() + 100),
            static_cast<float>(row.facts->shanten) / 10};
}

/// The search knows nothing of calls or of folding, so it counts for less where they matter. The shares add up to 1.
std::array<float, sorts_of_table> sort_of_table(const Appraisal& first, const Scene& scene) {
    float quiet = 1;
    for (const Profile& each : scene.profiles) quiet *= 1 - each.can_ron;
    const Reach& reach = first.facts->reach;
    const float may_call = scene.position.hand.is_closed()
                               ? std::min(reach.with_yaku(scene.position.rules) / (reach.open + 1e-30F), 1.0F)
                               : 1;
    return {quiet * (1 - may_call), quiet * may_call, 1 - quiet};
}

}  // namespace

std::vector<Contender> search_contenders(std::span<const Appraisal> rows, const Scene& scene, AdviceGoal goal) {
    const Position& position = scene.position;
    if (rows.size() < 2 || rows.front().move.type != MoveType::discard || rows.front().win() < least_win) return {};
    const int least = shanten(position.hand, Rules{});
    const int draws = std::min(scene.tiles_left / max_seats, value::most_turns_at_once(scene.unseen.total()));
    if (least < 1 || least > most_shanten || draws <= least) return {};
    std::vector<Contender> contenders = near_the_first(rows, goal, least);
    if (contenders.size() < 2) return {};

    value::Graph graph(position, Goal::value, draws);
    graph.allow(second_look_budget);
    SmallVector<Measures, most_contenders> measures;
    for (const Contender& contender : contenders) {
        const Appraisal& row = rows[contender.row];
        // A discard that steps back has taken its detour.
        const auto breadth = row.facts->shanten > least ? value::Breadth::shortest : value::Breadth::detour;
        const value::Curve curve = graph.worth(graph.moves().start(position.hand.without(*row.discard), breadth));
        if (graph.gave_up()) return {};
        measures.push_back(measures_of(row, until_round_ends(curve, draws)));
    }

    const auto shares = sort_of_table(rows.front(), scene);
    for (std::size_t measure = 0; measure < Measures().size(); ++measure) {
        float mean = 0;
        for (const Measures& each : measures) mean += each[measure] / static_cast<float>(measures.size());
        for (std::size_t i = 0; i < contenders.size(); ++i) {
            for (int sort = 0; sort < sorts_of_table; ++sort)
                contenders[i].findings[sort * Measures().size() + measure] =
                    shares[sort] * std::clamp(measures[i][measure] - mean, -0.5F, 0.5F);
        }
    }
    return contenders;
}

const Appraisal* riichi_beside(const Appraisal& row, std::span<const Appraisal> rows, const Scene& scene) {
    if (row.move.type != MoveType::discard || !row.facts->holds_silently) return nullptr;
    if (std::ranges::any_of(scene.profiles, &Profile::is_likely_waiting)) return nullptr;
    const auto riichi = std::ranges::find(rows, Move{MoveType::riichi, row.move.tile}, &Appraisal::move);
    return riichi != rows.end() ? &*riichi : nullptr;
}

Forecast corrected(Forecast forecast, const Findings& findings, const SecondLookWeights& weights) {
    const auto factor = [&](const Findings& by) {
        return std::exp(std::inner_product(findings.begin(), findings.end(), by.begin(), 0.0F));
    };
    const float win = forecast.win();
    const float new_win = std::min(win * factor(weights.win), (1 + win) / 2);
    if (win <= 0 || win >= 1) return forecast;
    for (int fate = 0; fate < fate_count; ++fate)
        forecast.fates[fate] *= fate <= own_tsumo ? new_win / win : (1 - new_win) / (1 - win);
    const float larger = factor(weights.size);
    for (SizeShares& shares : forecast.sizes) {
        const SizeShares before = std::exchange(shares, {});
        for (int size = 0; size < size_count; ++size) add_win(shares, larger * win_sizes[size], before[size]);
    }
    return forecast;
}

}  // namespace haisai::mahjong
