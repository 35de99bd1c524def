#include "mahjong/deal/exact.hpp"

#include <bit>
#include <cassert>
#include <unordered_map>
#include <vector>

#include "mahjong/shape/shanten.hpp"

namespace haisai::mahjong {
namespace {

/// All that shanten needs to know of some suits' tiles. Millions of patterns share a few thousand summaries.
struct alignas(std::uint64_t) Summary {
    ShapeClass shape = 0;
    std::uint8_t kinds = 0;
    std::uint8_t pairs = 0;
    std::uint8_t orphan_kinds = 0;
    /// 0 or 1: a second pair is no use to thirteen orphans.
    std::uint16_t orphan_pair = 0;
    std::uint16_t tiles = 0;
};

Summary joined(const Summary& left, const Summary& right) {
    Summary both = left;
    both.shape = merge(left.shape, right.shape);
    both.kinds = std::min(7, left.kinds + right.kinds);
    both.pairs += right.pairs;
    both.orphan_kinds += right.orphan_kinds;
    both.orphan_pair |= right.orphan_pair;
    both.tiles += right.tiles;
    return both;
}

struct Counted {
    Summary summary;
    std::uint64_t ways;
};
/// By number of tiles.
using Census = std::array<std::vector<Counted>, full_hand + 1>;

class Tally {
public:
    void add(const Summary& summary, std::uint64_t ways) { ways_[std::bit_cast<std::uint64_t>(summary)] += ways; }

    [[nodiscard]] Census census() const {
        Census census;
        for (const auto& [bits, ways] : ways_) {
            const auto summary = std::bit_cast<Summary>(bits);
            census[summary.tiles].push_back({summary, ways});
        }
        return census;
    }

private:
    std::unordered_map<std::uint64_t, std::uint64_t> ways_;
};

/// Goes through every pattern of one suit, or of the honours.
class SuitCensus {
public:
    SuitCensus(int ranks, bool has_runs) : ranks_(ranks), has_runs_(has_runs) { extend(1, 0, {}, 1); }

    [[nodiscard]] Census census() const { return tally_.census(); }

private:
    void extend(int rank, SuitKey key, Summary summary, std::uint64_t ways) {
        if (rank > ranks_) {
            summary.shape = class_of(has_runs_ ? 0 : honour_suit, key);
            summary.kinds = std::min<int>(7, summary.kinds);
            tally_.add(summary, ways);
            return;
        }
        constexpr std::array<int, copies_per_kind + 1> ways_to_hold{1, 4, 6, 4, 1};
        const bool is_orphan = !has_runs_ || rank == 1 || rank == ranks_;
        for (int copies = 0; copies <= copies_per_kind && summary.tiles <= full_hand; ++copies, ++summary.tiles) {
            if (copies == 1) ++summary.kinds;
            if (copies == 2) ++summary.pairs;
            if (copies == 1 && is_orphan) ++summary.orphan_kinds;
            if (copies == 2 && is_orphan) summary.orphan_pair = 1;
            extend(rank + 1, key + copies * key_step(kind_of(0, rank)), summary, ways * ways_to_hold[copies]);
        }
    }

    int ranks_;
    bool has_runs_;
    Tally tally_;
};

/// Visits each way to take `tiles` tiles from two parts of the wall.
template <class Visit>
void for_each_join(const Census& left, const Census& right, int tiles, const Visit& visit) {
    for (int from_left = 0; from_left <= tiles; ++from_left) {
        for (const Counted& one : left[from_left]) {
            for (const Counted& other : right[tiles - from_left]) {
                visit(joined(one.summary, other.summary), one.ways * other.ways);
            }
        }
    }
}

Census joined(const Census& left, const Census& right) {
    Tally tally;
    for (int tiles = 0; tiles <= full_hand; ++tiles) {
        for_each_join(left, right, tiles,
                      [&](const Summary& summary, std::uint64_t ways) { tally.add(summary, ways); });
    }
    return tally.census();
}

}  // namespace

double ExactDeals::mean_shanten() const {
    double sum = 0;
    for (int shanten = -1; shanten <= max_shanten; ++shanten)
        sum += shanten * static_cast<double>(with_shanten(shanten));
    return sum / static_cast<double>(total);
}

ExactDeals exact_deals(Players players, int tiles) {
    assert(tiles == full_hand || tiles == full_hand - 1);
    const Census suit = SuitCensus(9, true).census();
    const Census honours = SuitCensus(ranks_in(honour_suit), false).census();
    // Without 2m to 8m, 1m and 9m make no runs: they count as two more honours.
    const Census characters = players == Players::four ? suit : SuitCensus(2, false).census();

    ExactDeals deals;
    const auto count = [&](const Summary& hand, std::uint64_t ways) {
        const int standard = standard_shanten(hand.shape, max_sets);
        const int seven_pairs = seven_pairs_shanten(hand.kinds, hand.pairs);
        const int thirteen_orphans = thirteen_orphans_shanten(hand.orphan_kinds, hand.orphan_pair);
        const int least = std::min(standard, std::min(seven_pairs, thirteen_orphans));
        deals.by_shanten[least + 1] += ways;
        if (least >= 0) return;
        if (standard < 0) deals.standard += ways;
        if (seven_pairs < 0) deals.seven_pairs += ways;
        if (thirteen_orphans < 0) deals.thirteen_orphans += ways;
        if (standard < 0 && seven_pairs < 0) deals.both += ways;
    };
    for_each_join(joined(characters, suit), joined(suit, honours), tiles, count);
    for (const std::uint64_t ways : deals.by_shanten) deals.total += ways;
    assert(deals.total == choose(copies_per_kind * kinds_in_wall(players).size(), tiles));
    assert(deals.with_shanten(-1) == deals.standard + deals.seven_pairs + deals.thirteen_orphans - deals.both);
    return deals;
}

}  // namespace haisai::mahjong
