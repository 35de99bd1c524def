#include "arena/wait_fit.hpp"

namespace haisai::arena {
namespace {

/// How many times as much the published figure of a class weighs as self-play's own, on a fresh riichi.
constexpr double hold = 12;

std::vector<float> flattened(const weights::Table& table) {
    std::vector<float> numbers;
    for (const auto& row : table) numbers.insert(numbers.end(), row.begin(), row.end());
    return numbers;
}

int class_of_tile(Kind kind, TileSet safe, int face_up) {
    if (is_honour(kind)) return 9 + std::min(face_up, 3);
    const int rank = rank_of(kind);
    const int from_edge = std::min({rank, 10 - rank, 4}) - 1;
    const int sides = (rank > 3 ? 1 : 0) + (rank < 7 ? 1 : 0);
    const int closed_sides =
        (rank > 3 && safe.contains(kind - 3) ? 1 : 0) + (rank < 7 && safe.contains(kind + 3) ? 1 : 0);
    return closed_sides == 0 ? from_edge : closed_sides == sides ? 4 + from_edge : 8;
}

}  // namespace

WaitFit::WaitFit(WaitFactors& mean) : mean_(mean), now_(mean), descent_(flattened(mean.logarithms)) {}

Chances WaitFit::slopes_by_chance(const WaitLesson& lesson, const Chances& chances) {
    Chances slopes{};
    for (const Kind kind : all_kinds - lesson.open.safe) {
        const double chance = chances[kind];
        const bool is_wait = lesson.waits.contains(kind);
        if (chance > 0 && chance < 1) slopes[kind] = is_wait ? -1 / chance : 1 / (1 - chance);
        if (!lesson.face_up_at_riichi) continue;
        const int tile_class = class_of_tile(kind, lesson.open.safe, (*lesson.face_up_at_riichi)[kind]);
        Tally& tally = classes_[tile_class];
        tally = {tally.tiles + 1, tally.said + chance, tally.waits + (is_wait ? 1 : 0)};
        const double published = published_percent[tile_class];
        slopes[kind] += hold * (said_percent(tile_class) - published) / std::max(published, 2.0);
    }
    return slopes;
}

void WaitFit::add(const WaitLesson& lesson) {
    const WaitWeights sum = weigh_waits(lesson.clues, lesson.open, now_);
    if (sum.total() == 0) return;
    const Chances chances = sum.chances();
    // The slopes by the weight that waits on each tile, and by all weight.
    Chances by_tile = slopes_by_chance(lesson, chances);
    double by_total = 0;
    for (const Kind kind : all_kinds) {
        by_tile[kind] /= sum.total();
        by_total -= by_tile[kind] * chances[kind];
    }
    SmallVector<double, waiting_part_count> part_weights;
    double by_partner = 0;
    for (const auto& [part, combinations] : lesson.open.parts) {
        const double weight = part_weights.emplace_back(combinations * now_.of(part, lesson.clues));
        if (part.shape == WaitShape::pairs) by_partner += by_tile[*part.waits.begin()] * weight;
    }
    for (std::size_t i = 0; i < part_weights.size(); ++i) {
        const WaitingPart& part = lesson.open.parts[i].part;
        const double weight = part_weights[i];
        double own = 0;
        for (const Kind kind : part.waits) own += by_tile[kind];
        // A pair waits together with each of the others.
        const double by_weight = part.shape == WaitShape::pairs
                                     ? (own + by_total) * (sum.pairs_total() - weight) + by_partner - own * weight
                                     : own + by_total;
        const int column = Clues::column_of(part);
        lesson.clues.for_each_row(part, [&](int row, double times) {
            descent_.slope[row * weights::column_count + column] += static_cast<float>(by_weight * weight * times);
        });
    }
}

void WaitFit::step(float rate, float follow) {
    descent_.step(rate, 0.003F);
    for (int i = 0; i < std::ssize(descent_.weights); ++i) {
        const auto [row, column] = std::div(i, weights::column_count);
        now_.logarithms[row][column] = descent_.weights[i];
        mean_.logarithms[row][column] += follow * (descent_.weights[i] - mean_.logarithms[row][column]);
    }
    for (Tally& tally : classes_) tally = {0.95 * tally.tiles + 0.05, 0.95 * tally.said, 0.95 * tally.waits};
}

}  // namespace haisai::arena
