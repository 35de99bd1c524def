// Fits the table of core/mahjong/danger/weights.hpp to the positions that danger-games.mjs writes, and prints it.

#include <cmath>
#include <cstdio>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "common/random.hpp"
#include "mahjong/danger/clues.hpp"
#include "mahjong/danger/danger.hpp"
#include "support/tiles.hpp"

namespace {

using namespace haisai;
using namespace haisai::mahjong;

using Logarithms = std::array<std::array<double, weights::column_count>, weights::row_count>;

struct Sample {
    Clues clues;
    OpenWaits open;
    TileSet waits;
};

/// A line has these fields, split by tabs; `seen` holds every visible tile that the others don't.
Sample read_sample(const std::string& line) {
    enum Field { hand, round, seen, dora, seat, river, riichi, passed, calls, waits, field_count };
    std::array<std::string, field_count> fields;
    std::istringstream stream(line);
    for (std::string& field : fields) std::getline(stream, field, '\t');
    const auto wind = [&](Field field) { return static_cast<Wind>(std::stoi(fields[field])); };
    // The river's tiles are among `seen`, so all of them count as called away.
    std::vector<double> everywhere(fields[river].size() / 2);
    for (std::size_t place = 0; place < everywhere.size(); ++place) everywhere[place] = static_cast<double>(place);
    const Position position = testing::position_of({
        .hand = fields[hand],
        .round = wind(round),
        .seat = wind(seat) == Wind::east ? Wind::south : Wind::east,
        .dora = fields[dora],
        .seen = fields[seen],
        .opponents = {{wind(seat),
                       {fields[river], everywhere, std::stod(fields[riichi]), fields[passed]},
                       fields[calls]}},
    });
    const Unseen unseen = unseen_tiles(position);
    const Opponent& opponent = position.opponents.front();
    return {Clues(position, opponent, unseen), open_waits(opponent, unseen), testing::kinds_of(fields[waits])};
}

/// Adds the slope of the sample's log loss over its unsafe tiles.
void add_slope(const Sample& sample, const Logarithms& factors, Logarithms& slope) {
    WaitWeights sum;
    SmallVector<double, waiting_part_count> part_weights;
    for (const auto& [part, combinations] : sample.open.parts) {
        const int column = Clues::column_of(part);
        double logarithm = 0;
        sample.clues.for_each_row(part, [&](int row, double times) { logarithm += times * factors[row][column]; });
        sum.add(part, part_weights.emplace_back(combinations * std::exp(logarithm)));
    }
    // The slopes by the weight that waits on each tile, and by all weight.
    const Chances chances = sum.chances();
    Chances by_tile{};
    double by_total = 0;
    for (const Kind kind : all_kinds) {
        const double chance = chances[kind];
        if (chance <= 0 || chance >= 1) continue;
        by_tile[kind] = (sample.waits.contains(kind) ? -1 / chance : 1 / (1 - chance)) / sum.total();
        by_total -= by_tile[kind] * chance;
    }
    double by_partner = 0;
    for (std::size_t i = 0; i < part_weights.size(); ++i) {
        const WaitingPart& part = sample.open.parts[i].part;
        if (part.shape == WaitShape::pairs) by_partner += by_tile[*part.waits.begin()] * part_weights[i];
    }
    for (std::size_t i = 0; i < part_weights.size(); ++i) {
        const WaitingPart& part = sample.open.parts[i].part;
        const double weight = part_weights[i];
        double by_weight = by_total;
        for (const Kind kind : part.waits) by_weight += by_tile[kind];
        if (part.shape == WaitShape::pairs) {
            by_weight = by_weight * (sum.pairs_total() - weight) + by_partner - by_tile[*part.waits.begin()] * weight;
        }
        const int column = Clues::column_of(part);
        sample.clues.for_each_row(part,
                                  [&](int row, double times) { slope[row][column] += times * by_weight * weight; });
    }
}

/// Roughly the share of each shape among real waits, over its combinations.
Logarithms starting_point() {
    constexpr std::array by_column{1.0, 0.2, 0.4, 0.04, 0.3, 0.08, 0.4};
    Logarithms start{};
    for (int column = 0; column < weights::column_count; ++column) {
        for (int row = weights::rank; row < weights::three_sided; ++row)
            start[row][column] = std::log(by_column[column]);
    }
    start[weights::three_sided][0] = std::log(0.015);
    return start;
}

/// Adam, with a step that shrinks to nothing and a pull toward the starting point that keeps rare factors near it.
Logarithms fit(const std::vector<Sample>& samples) {
    constexpr int steps = 4000;
    constexpr int batch = 512;
    constexpr double first_step = 0.03;
    constexpr double pull = 60;
    const Logarithms start = starting_point();
    Logarithms factors = start;
    Logarithms mean{};
    Logarithms square{};
    Random random(1);
    const auto size = static_cast<int>(samples.size());
    for (int step = 1; step <= steps; ++step) {
        Logarithms slope{};
        for (int i = 0; i < batch; ++i) add_slope(samples[random.below(size)], factors, slope);
        const double length = first_step * (steps - step) / steps;
        for (int row = 0; row < weights::row_count; ++row) {
            for (int column = 0; column < weights::column_count; ++column) {
                double& factor = factors[row][column];
                const double pulled = slope[row][column] + (factor - start[row][column]) * pull * batch / size;
                mean[row][column] += 0.1 * (pulled - mean[row][column]);
                square[row][column] += std::max(0.01, 1.0 / step) * (pulled * pulled - square[row][column]);
                if (square[row][column] > 0) factor -= length * mean[row][column] / std::sqrt(square[row][column]);
            }
        }
    }
    // A rank that a shape can't have was never moved.
    for (int row = weights::rank; row < weights::three_sided; ++row) {
        for (int column = 0; column < weights::column_count; ++column) {
            if (square[row][column] == 0) factors[row][column] = 0;
        }
    }
    return factors;
}

}  // namespace

int main(int argc, char** argv) {
    std::ifstream file(argc > 1 ? argv[1] : "");
    std::vector<Sample> samples;
    for (std::string line; std::getline(file, line);) samples.push_back(read_sample(line));
    if (samples.empty()) {
        std::fputs("No positions to fit.\n", stderr);
        return 1;
    }
    for (const auto& row : fit(samples)) {
        for (const double factor : row) std::printf("%.4g ", std::exp(factor));
        std::puts("");
    }
}
