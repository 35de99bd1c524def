#pragma once

// The fitted numbers behind the deal-in chances. docs/danger.md says how self-play gives them.

#include <array>

namespace haisai::mahjong::weights {

/// Two-sided (three-sided too), closed, edge, a number's pair and single, an honour's pair and single.
inline constexpr int column_count = 7;

/// The first row of each group of a `Table`. The pivot is the riichi tile, or else the last discard from the hand.
enum Row {
    /// By the part's outermost tile: a 1, a 9 or an honour; a 2 or 8; and so on to the 5.
    rank = 0,
    three_sided = rank + 5,
    /// A dragon, or the round's or the player's wind.
    value_honour,
    /// For each distance of 0 to 3 ranks from a discard: the pivot, one in the later half before it, an earlier one.
    discard,
    /// The pivot is an honour.
    riichi_on_honour = discard + 12,
    /// Each kind from 3 to 7 discarded up to the pivot, five at most.
    middle_discard,
    /// None of its suit was discarded up to the pivot.
    suit_kept,
    /// It holds a five whose red one was discarded up to the pivot.
    red_five_discarded,
    holds_dora,
    waits_on_dora,
    /// Each wait with one, two, or more copies face up on the table.
    wait_out,
    /// Each copy of a wait in the asking player's hand.
    wait_in_hand = wait_out + 3,
    /// Each visible copy above the mean of all kinds: of a kind that it holds, a neighbour, a tile two ranks away.
    held_visible,
    neighbour_visible,
    /// For each distance of 0 to 3 ranks from a discard: known to come from the hand, or to be the tile just drawn.
    from_hand = neighbour_visible + 2,
    just_drawn = from_hand + 4,
    /// Each discard of its suit above the mean of the three suits.
    suit_discarded = just_drawn + 4,
    /// The calls fit a flush. Each call in the suit, for a part in that suit or of honours, and for one in another.
    in_flush,
    outside_flush,
    /// Two calls or more, and no run among them.
    only_triplets,
    /// An open hand with no value honour called: a part that rules out all simples after calls that allow it, ...
    breaks_all_simples,
    /// ... and a value honour that would give it a yaku.
    gives_yaku,
    /// Each call in its suit.
    suit_called,
    /// In place of `holds_dora`, after three calls or four. Such a hand has little choice of its last tiles.
    short_hand_dora,
    row_count,
};

/// Logarithms. A waiting part weighs its combinations times every row of its column that applies.
using Table = std::array<std::array<float, column_count>, row_count>;

/// The weight of each tile that thirteen orphans could wait on, too rare to fit: it gives chances near 0.005%.
inline constexpr double thirteen_orphans = 0.01;

}  // namespace haisai::mahjong::weights
