#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "common/input_error.hpp"
#include "mahjong/tiles/hand.hpp"

namespace haisai::mahjong {

/// `at` is a place in the original text, in UTF-16 units.
struct WrittenTile {
    Tile tile;
    int at;
};
struct WrittenCall {
    Call call;
    int at;
};

/// A reading that was chosen where notations disagree, and that the writer should be told of.
enum class Assumption : std::uint8_t {
    /// The tile after "dora" is the dora itself.
    dora_not_indicator,
    /// In "hand+winning tile+sets", the sets are calls.
    calls_after_plus,
    /// Other tiles after a "+" are concealed.
    plus_is_gap,
    /// A hyphen within one suit marks no call.
    hyphen_is_gap,
    /// "(19)" beside kanji numerals is 1p and 9p.
    round_brackets_are_dots,
    /// "(1111)" beside kanji numerals is a closed kan of bamboo.
    round_brackets_are_kan,
    /// ",p5555" is four concealed tiles, where Majiang would mean a closed kan.
    four_are_concealed,
    /// The zeros of "0110m" are red fives, not the backs of a closed kan.
    zero_is_red,
};

/// What a text says, in the order written: any number of tiles, at most four of a kind.
struct Notation {
    std::vector<WrittenTile> tiles;
    std::vector<WrittenCall> calls;
    /// The text was a link to Tenhou's calculator for the standard form alone.
    bool standard_only = false;
    /// Of a dora that the text names. Only `parse_with_dora` gives any.
    std::vector<WrittenTile> indicators;
    /// Each at most once, in the order of the enumerators.
    std::vector<Assumption> assumed;

    [[nodiscard]] std::vector<Tile> loose_tiles() const;
};

/// Reads every notation of docs/notation.md, and their mixes. What is unreadable or ambiguous is refused,
/// and so is a dora, which the caller would otherwise lose.
[[nodiscard]] Checked<Notation> parse_notation(std::string_view text);
/// The same for a caller that has a use for `indicators`.
[[nodiscard]] Checked<Notation> parse_with_dora(std::string_view text);

/// Refuses more than 14 tiles, each call counted as three.
[[nodiscard]] Checked<Hand> to_hand(const Notation& notation);

/// Refuses a hand of 3n concealed tiles, which has neither a wait nor a discard.
[[nodiscard]] Checked<void> require_playable(const Hand& hand);
/// Refuses a hand of fewer than 13 tiles.
[[nodiscard]] Checked<void> require_full(const Hand& hand);
/// Refuses a short hand, and one that has yet to draw.
[[nodiscard]] Checked<void> require_fourteen(const Hand& hand);

/// A hand of 3n+1 or 3n+2 concealed tiles.
[[nodiscard]] Checked<Hand> parse_hand(std::string_view text);

/// Exactly one tile, in any notation.
[[nodiscard]] Checked<Tile> parse_tile(std::string_view text);

/// Counts physical tiles across texts, and refuses the fifth of a kind where it is written.
class CopyCounter {
public:
    [[nodiscard]] Checked<void> add(WrittenTile written);
    [[nodiscard]] Checked<void> add(const Notation& notation);

private:
    Counts counts_{};
};

}  // namespace haisai::mahjong
