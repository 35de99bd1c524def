#include "utakaze/comparison.hpp"

#include <cassert>
#include <iterator>

#include "utakaze/levels.hpp"

namespace haisai::utakaze {
namespace {

/// Turns the rolls that end on each level into those that reach it.
void accumulate_from_top(Counts& levels) {
    for (auto level = std::ssize(levels) - 1; level > 0; --level) levels[level - 1] += levels[level];
}

Count at_level(const Counts& levels, int level) { return level < std::ssize(levels) ? levels[level] : Count(); }

Count sum_of_levels(const Counts& levels) {
    Count sum;
    for (unsigned level = 1; level < levels.size(); ++level) sum += levels[level] * level;
    return sum;
}

}  // namespace

Verdict Comparison::verdict() const {
    if (normal == call) return normal.is_zero() ? Verdict::impossible : Verdict::equal;
    return normal > call ? Verdict::normal : Verdict::call;
}

Count Comparison::gap() const { return normal > call ? normal - call : call - normal; }

std::vector<std::vector<Comparison>> compare_checks(Range dice, Range targets, NoMatch no_match, Reach reach) {
    auto normal = level_counts(dice, Choice::normal, no_match);
    auto call = level_counts(dice, Choice::call, no_match);
    std::vector<std::vector<Comparison>> table(dice.size());
    for (int pool = 0; pool < dice.size(); ++pool) {
        if (reach == Reach::at_least) {
            accumulate_from_top(normal[pool]);
            accumulate_from_top(call[pool]);
            assert(normal[pool][0] == all_rolls(dice.from + pool) && call[pool][0] == normal[pool][0]);
        }
        for (int target = targets.from; target <= targets.to; ++target) {
            table[pool].push_back({at_level(normal[pool], target), at_level(call[pool], target)});
        }
    }
    return table;
}

std::vector<Means> mean_levels(int dice, NoMatch no_match) {
    const auto normal = level_counts({1, dice}, Choice::normal, no_match);
    const auto call = level_counts({1, dice}, Choice::call, no_match);
    std::vector<Means> means(dice);
    for (int pool = 0; pool < dice; ++pool) {
        const Comparison sums{sum_of_levels(normal[pool]), sum_of_levels(call[pool])};
        const Count rolls = all_rolls(pool + 1);
        const Verdict higher = sums.verdict();
        const bool crossover = pool > 0 && higher != means[pool - 1].higher;
        means[pool] = {pool + 1, ratio(sums.normal, rolls), ratio(sums.call, rolls), higher, crossover};
    }
    return means;
}

}  // namespace haisai::utakaze
