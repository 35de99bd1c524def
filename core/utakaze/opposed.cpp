#include "utakaze/opposed.hpp"

#include <algorithm>
#include <cassert>

#include "utakaze/levels.hpp"

namespace haisai::utakaze {
namespace {

/// Both lists are in order of strength, so one pass keeps count of the opponent's weaker rolls.
Contest contest(const Outcomes& mine, const Outcomes& theirs, const Count& rolls) {
    assert(std::ranges::is_sorted(mine, {}, &Outcome::result) && std::ranges::is_sorted(theirs, {}, &Outcome::result));
    Contest counts;
    Count weaker;
    auto their = theirs.begin();
    for (const Outcome& my : mine) {
        for (; their != theirs.end() && their->result < my.result; ++their) weaker += their->rolls;
        counts.win += my.rolls * weaker;
        if (their != theirs.end() && their->result == my.result) counts.draw += my.rolls * their->rolls;
    }
    assert(counts.win + counts.draw <= rolls);
    counts.lose = rolls - counts.win - counts.draw;
    return counts;
}

}  // namespace

std::optional<Choice> OpposedOdds::safer() const {
    if (normal.lose < call.lose && normal.win <= call.win) return Choice::normal;
    if (call.lose < normal.lose && call.win <= normal.win) return Choice::call;
    return std::nullopt;
}

Choice OpposedOdds::advised() const {
    return normal.win == call.win ? safer().value_or(Choice::normal) : wins().advised();
}

std::vector<std::vector<OpposedOdds>> compare_opposed(Range mine, Range theirs, Choice their_choice, NoMatch no_match) {
    const auto normal = outcome_counts(mine, Choice::normal, no_match);
    const auto call = outcome_counts(mine, Choice::call, no_match);
    const auto opponents = outcome_counts(theirs, their_choice, no_match);
    std::vector<std::vector<OpposedOdds>> table(mine.size());
    for (int pool = 0; pool < mine.size(); ++pool) {
        Count rolls = all_rolls(mine.from + pool + theirs.from);
        for (const Outcomes& opponent : opponents) {
            table[pool].push_back({contest(normal[pool], opponent, rolls), contest(call[pool], opponent, rolls)});
            rolls *= unsigned{face_count};
        }
    }
    return table;
}

}  // namespace haisai::utakaze
