#pragma once

// Every estimated number behind the deal-in chances. docs/danger.md says where they come from and how to refit them.

#include <array>

namespace haisai::mahjong::weights {

/// Two-sided (three-sided too), closed, edge, a number's pair and single, an honour's pair and single.
inline constexpr int column_count = 7;

/// The first row of each group of `table`.
enum Row {
    rank = 0,
    three_sided = rank + 5,
    value_honour,
    discard,
    riichi_on_honour = discard + 12,
    middle_discard,
    suit_kept,
    red_five_discarded,
    holds_dora,
    waits_on_dora,
    wait_out,
    wait_in_hand = wait_out + 3,
    held_visible,
    neighbour_visible,
    row_count = neighbour_visible + 2,
};

using Table = std::array<std::array<float, column_count>, row_count>;

/// A waiting part weighs its combinations times every row of its column that applies. A 1 never applies.
/// "Above the mean" counts copies less the mean of all 34 kinds, so it may be a fraction or negative.
// clang-format off
inline constexpr Table table{{
  // two-   closed edge   number        honour
  // sided                pair   single pair   single
    {1,     0.39,  0.40,  0.070, 0.45,  0.15,  0.29},  // its outermost tile is a 1, a 9 or an honour
    {1.37,  0.30,  1,     0.11,  0.24,  1,     1},     //   a 2 or 8
    {1.09,  0.15,  1,     0.094, 0.14,  1,     1},     //   a 3 or 7
    {1.01,  0.091, 1,     0.047, 0.11,  1,     1},     //   a 4 or 6
    {1,     1,     1,     0.065, 0.15,  1,     1},     //   a 5
    {0.006, 1,     1,     1,     1,     1,     1},     // three-sided
    {1,     1,     1,     1,     1,     1.19,  0.96},  // a dragon, or the round's or the player's wind
    {0.94,  0.47,  0.72,  1,     1,     1,     1},     // it holds the kind of the riichi tile
    {0.59,  0.34,  0.53,  1,     1,     1,     1},     //   a discard in the later half before riichi
    {0.49,  0.30,  0.36,  1,     1,     1,     1},     //   a discard in the earlier half
    {1,     0.40,  1,     0.57,  2.52,  1,     1},     // it lies one rank from the riichi tile
    {1,     0.53,  1,     0.36,  0.94,  1,     1},     //   a discard in the later half before riichi
    {1,     0.76,  1,     0.38,  0.64,  1,     1},     //   a discard in the earlier half
    {1.00,  2.71,  0.67,  1.70,  1.56,  1,     1},     // it lies two ranks from the riichi tile
    {1.21,  1.04,  1.40,  0.79,  1.03,  1,     1},     //   a discard in the later half before riichi
    {1.30,  0.69,  1.59,  0.55,  0.78,  1,     1},     //   a discard in the earlier half
    {0.94,  0.92,  0.88,  1.30,  1.21,  1,     1},     // it lies three ranks from the riichi tile
    {1.14,  1.34,  1.21,  1.42,  1.48,  1,     1},     //   a discard in the later half before riichi
    {1.31,  1.74,  1.25,  1.97,  1.38,  1,     1},     //   a discard in the earlier half
    {1.08,  0.74,  0.87,  0.85,  1.20,  1.45,  1.17},  // the riichi tile is an honour
    {1.04,  0.92,  0.88,  1.02,  1.11,  0.93,  1.35},  // each kind from 3 to 7 discarded up to the riichi, five at most
    {1.08,  1.31,  0.87,  1.29,  0.78,  1,     1},     // none of its suit was discarded up to the riichi
    {0.26,  0.90,  1,     1,     1,     1,     1},     // it holds a five whose red was discarded up to the riichi
    {0.99,  1.49,  2.16,  1.52,  2.37,  1.62,  2.08},  // it holds the first dora
    {1.13,  1.59,  1.39,  1,     1,     1,     1},     // it only waits on the first dora
    {1.06,  1.25,  1.19,  1.28,  0.78,  1.25,  0.96},  // each wait with one copy face up on the table
    {1.12,  0.94,  1.00,  0.56,  0.33,  0.37,  0.50},  //   two copies
    {1.00,  0.71,  0.76,  1,     0.40,  1,     0.20},  //   three or four
    {1.15,  1.53,  1.28,  1.42,  1.08,  1.57,  1.30},  // each copy of a wait in the asking player's hand
    {1.25,  1.20,  1.12,  1,     1,     1,     1},     // each visible copy above the mean, of a kind that it holds
    {1,     1.19,  1,     1.04,  1.24,  1,     1},     //   of a neighbour that is no wait
    {1.04,  1.09,  1.01,  1.00,  1.21,  1,     1},     //   of a tile two ranks away
}};
// clang-format on

/// The weight of each tile that thirteen orphans could wait on, too rare to fit: it gives chances near 0.005%.
inline constexpr double thirteen_orphans = 0.01;

/// The mean points of a ron to a riichi, without counters or sticks: to [another player, the dealer], on
/// [a plain tile, a dora or red five].
inline constexpr std::array<std::array<int, 2>, 2> ron_points{{{5700, 8000}, {8100, 11600}}};

}  // namespace haisai::mahjong::weights
