#include "mahjong/tiles/notation.hpp"

#include <algorithm>

#include "common/text.hpp"
#include "mahjong/tiles/tile_scanner.hpp"
#include "mahjong/tiles/writing.hpp"

namespace haisai::mahjong {
namespace {

void blank(FoldedText& text, std::size_t from, std::size_t to) {
    std::fill(text.chars.begin() + static_cast<int>(from), text.chars.begin() + static_cast<int>(to), U' ');
}

/// Blanks all of a link but its hand, so that places stay true. Returns whether it asks for the standard form alone.
Checked<bool> unwrap_link(FoldedText& text) {
    const std::size_t start = std::min(text.chars.find_first_not_of(U' '), text.chars.size());
    std::u32string_view rest = std::u32string_view(text.chars).substr(start);
    const auto take = [&](std::u32string_view prefix) {
        const bool found = rest.starts_with(prefix);
        if (found) rest.remove_prefix(prefix.size());
        return found;
    };
    const bool has_scheme = take(U"https://") || take(U"http://");
    take(U"www.");
    const bool is_tenhou = take(U"tenhou.net/");
    if (!has_scheme && !is_tenhou) return false;
    const bool is_calculator = is_tenhou && (take(U"2/?") || take(U"2?") || take(U"2/index.html?"));
    const bool standard_only = is_calculator && take(U"p=");
    if (!is_calculator || !(standard_only || take(U"q="))) {
        return refuse(ErrorCode::syntax, Reason::unknown_link, {}, {}, text.offsets[start]);
    }
    blank(text, 0, text.chars.size() - rest.size());
    return standard_only;
}

/// Blanks the brackets and quotes of a JSON list, whose brackets would otherwise open a call.
void unwrap_list(FoldedText& text) {
    const auto is_quote = [](char32_t c) { return c == U'"' || c == U'\''; };
    const std::size_t open = text.chars.find_first_not_of(U' ');
    const std::size_t close = text.chars.find_last_not_of(U' ');
    if (open == close || text.chars[open] != U'[' || text.chars[close] != U']') return;
    if (!is_quote(text.chars[text.chars.find_first_not_of(U' ', open + 1)])) return;
    text.chars[open] = text.chars[close] = U' ';
    std::ranges::replace_if(text.chars, is_quote, U' ');
}

/// Sorts the scanner's tokens into loose tiles and calls.
Checked<Notation> assemble(const std::vector<Token>& tokens) {
    Notation notation;
    notation.tiles.reserve(tokens.size());
    const Token* open = nullptr;
    const Token* draw_mark = nullptr;
    std::size_t tiles_before_draw = 0;
    std::vector<Tile> called;
    for (const Token& token : tokens) {
        switch (token.type) {
            case Token::Type::tile:
                if (open != nullptr) {
                    called.push_back(token.tile);
                } else {
                    notation.tiles.push_back({token.tile, token.at});
                }
                break;
            case Token::Type::open:
                if (open != nullptr) return refuse(ErrorCode::syntax, Reason::unclosed_call, {}, {}, open->at);
                open = &token;
                called.clear();
                break;
            case Token::Type::close: {
                if (open == nullptr || open->round != token.round) {
                    return refuse(ErrorCode::syntax, Reason::unopened_call, {}, {}, token.at);
                }
                auto call = make_call(called, token.round);
                if (!call) {
                    call.error().at = open->at;
                    return std::unexpected(call.error());
                }
                notation.calls.push_back({*call, open->at});
                open = nullptr;
                break;
            }
            case Token::Type::draw_mark:
                if (draw_mark != nullptr || open != nullptr) {
                    return refuse(ErrorCode::syntax, Reason::misplaced_draw_mark, {}, {}, token.at);
                }
                draw_mark = &token;
                tiles_before_draw = notation.tiles.size();
                break;
        }
    }
    if (open != nullptr) return refuse(ErrorCode::syntax, Reason::unclosed_call, {}, {}, open->at);
    if (draw_mark != nullptr && notation.tiles.size() != tiles_before_draw + 1) {
        return refuse(ErrorCode::syntax, Reason::misplaced_draw_mark, {}, {}, draw_mark->at);
    }
    return notation;
}

}  // namespace

std::vector<Tile> Notation::loose_tiles() const {
    std::vector<Tile> loose;
    loose.reserve(tiles.size());
    for (const WrittenTile& written : tiles) loose.push_back(written.tile);
    return loose;
}

Checked<void> CopyCounter::add(WrittenTile written) {
    const Kind kind = written.tile.kind();
    if (++counts_[kind] <= copies_per_kind) return {};
    return refuse(ErrorCode::too_many_copies, Reason::fifth_copy, {}, {{"tile", tile_name(kind)}}, written.at);
}

Checked<void> CopyCounter::add(const Notation& notation) {
    for (const WrittenTile& written : notation.tiles) {
        if (auto added = add(written); !added) return added;
    }
    for (const auto& [call, at] : notation.calls) {
        for (const Tile tile : call.tiles) {
            if (auto added = add({tile, at}); !added) return added;
        }
    }
    return {};
}

Checked<Notation> parse_notation(std::string_view text) {
    if (text.empty()) return {};
    auto folded = fold_text(text);
    if (!folded) return std::unexpected(folded.error());
    const auto standard_only = unwrap_link(*folded);
    if (!standard_only) return std::unexpected(standard_only.error());
    unwrap_list(*folded);
    const auto tokens = scan_tiles(*folded);
    if (!tokens) return std::unexpected(tokens.error());
    auto notation = assemble(*tokens);
    if (!notation) return notation;
    if (auto counted = CopyCounter().add(*notation); !counted) return std::unexpected(counted.error());
    notation->standard_only = *standard_only;
    return notation;
}

Checked<Hand> to_hand(const Notation& notation) {
    const int size = static_cast<int>(notation.tiles.size() + 3 * notation.calls.size());
    if (size > full_hand) {
        return refuse(ErrorCode::tile_count, Reason::too_many_tiles, "hand", {{"count", size}, {"max", full_hand}});
    }
    Hand hand;
    for (const WrittenTile& written : notation.tiles) hand.tiles.push_back(written.tile);
    for (const WrittenCall& written : notation.calls) hand.calls.push_back(written.call);
    return hand;
}

Checked<void> require_playable(const Hand& hand) {
    if (hand.concealed() % 3 != 0) return {};
    return refuse(ErrorCode::tile_count, Reason::needs_a_tile, "hand", {{"count", hand.size()}});
}

Checked<void> require_full(const Hand& hand) {
    if (!hand.is_short()) return {};
    return refuse(ErrorCode::tile_count, Reason::short_hand, "hand", {{"count", hand.size()}});
}

Checked<void> require_fourteen(const Hand& hand) {
    if (hand.is_short() || hand.has_drawn()) return require_full(hand);
    return refuse(ErrorCode::tile_count, Reason::needs_a_draw, "hand", {{"count", hand.size()}});
}

Checked<Tile> parse_tile(std::string_view text) {
    const auto notation = parse_notation(text);
    if (!notation) return std::unexpected(notation.error());
    if (notation->tiles.size() == 1 && notation->calls.empty()) return notation->tiles.front().tile;
    return refuse(ErrorCode::tile_count, Reason::not_one_tile);
}

Checked<Hand> parse_hand(std::string_view text) {
    const auto notation = parse_notation(text);
    if (!notation) return in_field(notation.error(), "hand");
    auto hand = to_hand(*notation);
    if (!hand) return hand;
    if (auto playable = require_playable(*hand); !playable) return std::unexpected(playable.error());
    return hand;
}

}  // namespace haisai::mahjong
