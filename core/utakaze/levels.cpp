#include "utakaze/levels.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

namespace haisai::utakaze {
namespace {

/// By number of dice up to `dice`, the rolls in which no face shows more than `cap` times.
/// One more die may show any face, unless that face has its `cap` already and the other dice lie on the other faces.
Counts capped_rolls(int dice, int cap, const Binomials& choose) {
    Counts fewer_faces(dice + 1);
    Counts rolls(dice + 1);
    fewer_faces[0] = rolls[0] = 1U;
    for (int faces = 1; faces <= face_count; ++faces) {
        std::swap(rolls, fewer_faces);
        // Each later face looks back `cap + 1` dice, so larger pools are never read.
        const int needed = dice - (face_count - faces) * (cap + 1);
        for (int n = 0; n < needed; ++n) {
            rolls[n + 1] = rolls[n];
            if (n >= cap) rolls[n + 1] -= choose(n, cap) * fewer_faces[n - cap];
            rolls[n + 1] *= static_cast<unsigned>(faces);
        }
    }
    return rolls;
}

/// By number of dragon dice, the rolls of `dice` dice.
Counts dragon_rolls(int dice, const Binomials& choose) {
    Counts rolls(dice + 1);
    Count other_dice = 1U;
    for (int dragons = dice; dragons >= 0; --dragons) {
        rolls[dragons] = choose(dice, dragons) * other_dice;
        other_dice *= unsigned{face_count - 1};
    }
    return rolls;
}

using BySets = std::array<Counts, face_count + 1>;

/// By number of faces and of dice, the rolls in which each of those faces shows from 2 to `cap` times.
/// One more die joins a set that is below its `cap`, or pairs with one earlier die to make the last set.
BySets rolls_all_in_sets(int dice, int cap, const Binomials& choose) {
    BySets rolls;
    rolls.fill(Counts(dice + 1));
    rolls[0][0] = 1U;
    for (int sets = 1; sets <= face_count; ++sets) {
        for (int n = 1; n < dice; ++n) {
            Count next = rolls[sets][n] + rolls[sets - 1][n - 1] * static_cast<unsigned>(n);
            if (n >= cap) next -= choose(n, cap) * rolls[sets - 1][n - cap];
            rolls[sets][n + 1] = next * static_cast<unsigned>(sets);
        }
    }
    return rolls;
}

/// The rolls of `dice` dice with exactly `sets` sets, counted by how many dice stand alone on the other faces.
Count with_single_dice(int dice, int sets, const Counts& all_in_sets, const Binomials& choose) {
    Count rolls;
    unsigned single_faces = 1;
    for (int singles = 0; singles <= std::min(dice, face_count - sets); ++singles) {
        rolls += choose(dice, singles) * all_in_sets[dice - singles] * single_faces;
        single_faces *= face_count - sets - singles;
    }
    return rolls * choose(face_count, sets);
}

}  // namespace

std::vector<Counts> level_counts(Range dice, Choice choice, NoMatch no_match) {
    assert(dice_range.contains(dice));
    const Binomials choose(dice.to);
    std::vector<Counts> pools(dice.size());
    for (int n = dice.from; n <= dice.to; ++n) pools[n - dice.from] = Counts(highest_level(n, choice) + 1);
    if (choice == Choice::call) {
        for (int n = dice.from; n <= dice.to; ++n) {
            const Counts rolls = dragon_rolls(n, choose);
            for (int dragons = 0; dragons <= n; ++dragons) {
                pools[n - dice.from][call_result(dragons).level] = rolls[dragons];
            }
        }
        return pools;
    }
    Counts below(dice.to + 1);
    for (int largest = 1; largest <= dice.to; ++largest) {
        Counts capped = capped_rolls(dice.to, largest, choose);
        for (int n = std::max(dice.from, largest); n <= dice.to; ++n) {
            pools[n - dice.from][normal_level(largest, no_match)] = capped[n] - below[n];
        }
        below = std::move(capped);
    }
    return pools;
}

std::vector<Outcomes> outcome_counts(Range dice, Choice choice, NoMatch no_match) {
    assert(opposed_dice_range.contains(dice));
    const Binomials choose(std::max(dice.to, face_count));
    std::vector<Outcomes> pools(dice.size());
    const auto add = [&](int n, Result result, const Count& rolls) {
        if (!rolls.is_zero()) pools[n - dice.from].push_back({result, rolls});
    };
    if (choice == Choice::call) {
        for (int n = dice.from; n <= dice.to; ++n) {
            const Counts rolls = dragon_rolls(n, choose);
            for (int dragons = 0; dragons <= n; ++dragons) add(n, call_result(dragons), rolls[dragons]);
        }
        return pools;
    }
    BySets below;
    below.fill(Counts(dice.to + 1));
    for (int largest = 1; largest <= dice.to; ++largest) {
        const BySets all_in_sets = rolls_all_in_sets(dice.to, largest, choose);
        for (int n = std::max(dice.from, largest); n <= dice.to; ++n) {
            for (int sets = 0; sets <= face_count; ++sets) {
                const Count capped = with_single_dice(n, sets, all_in_sets[sets], choose);
                add(n, {normal_level(largest, no_match), sets}, capped - below[sets][n]);
                below[sets][n] = capped;
            }
        }
    }
    return pools;
}

}  // namespace haisai::utakaze
