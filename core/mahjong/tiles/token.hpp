#pragma once

#include <cstdint>
#include <vector>

#include "mahjong/tiles/notation.hpp"

namespace haisai::mahjong {

/// What parts a token from the one before. Of several marks, the later enumerator counts.
enum class Gap : std::uint8_t { none, space, comma, hyphen, plus };

/// One thing that a text of tiles says, however it was spelt.
struct Token {
    enum class Type : std::uint8_t {
        tile,
        call,
        face_down,
        /// "0z": face down in a closed kan, and otherwise a slip.
        honour_zero,
        open_square,
        close_square,
        open_round,
        close_round,
        open_ornament,
        close_ornament,
        /// ツモ or ロン.
        draw_mark,
        call_name,
        dora_mark,
    };

    Type type = Type::tile;
    Gap gap = Gap::none;
    Tile tile;
    /// The first tile after the letter of "m123".
    bool starts_suit_first = false;
    /// In the original text, in UTF-16 units.
    int at = 0;
    /// Of a call's name or a dora mark: its word's value in spellings.hpp.
    int meaning = 0;
    Call call{};
};

struct Scan {
    std::vector<Token> tokens;
    std::vector<Assumption> assumed;
};

/// The call that the tokens from `from` up to `to` make, or why they make none.
[[nodiscard]] Checked<Call> call_of(const std::vector<Token>& tokens, std::size_t from, std::size_t to, bool closed);

/// Puts one token for `call` in place of the tokens from `from` up to `to`.
void replace_by_call(std::vector<Token>& tokens, std::size_t from, std::size_t to, const Call& call);

/// Both of these in turn.
[[nodiscard]] Checked<void> join_as_call(std::vector<Token>& tokens, std::size_t from, std::size_t to, bool closed);

}  // namespace haisai::mahjong
