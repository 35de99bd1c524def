#include "mahjong/tiles/wrappers.hpp"

#include <algorithm>
#include <optional>

namespace haisai::mahjong {
namespace {

void blank(FoldedText& text, std::size_t from, std::size_t to) {
    std::fill(text.chars.begin() + static_cast<int>(from), text.chars.begin() + static_cast<int>(to), U' ');
}

std::size_t find_or_end(const FoldedText& text, std::u32string_view any, std::size_t from) {
    return std::min(text.chars.find_first_of(any, from), text.chars.size());
}

std::optional<char> escaped_byte(std::u32string_view text) {
    constexpr std::u32string_view hex = U"0123456789abcdef";
    if (text.size() < 3 || text[0] != U'%' || !hex.contains(to_lower(text[1])) || !hex.contains(to_lower(text[2]))) {
        return std::nullopt;
    }
    return static_cast<char>(16 * hex.find(to_lower(text[1])) + hex.find(to_lower(text[2])));
}

/// What a row of escapes stands for takes the place where the row began.
void decode_escapes(FoldedText& text) {
    FoldedText decoded;
    for (std::size_t place = 0; place < text.chars.size();) {
        const int offset = text.offsets[place];
        std::string bytes;
        for (; const auto byte = escaped_byte(std::u32string_view(text.chars).substr(place)); place += 3)
            bytes += *byte;
        // Decoding only shortens a text, so it can't come out too long.
        decoded.chars += bytes.empty() ? std::u32string(1, text.chars[place++]) : fold_text(bytes)->chars;
        decoded.offsets.resize(decoded.chars.size(), offset);
    }
    decoded.offsets.push_back(text.offsets.back());
    text = std::move(decoded);
}

struct HandParameter {
    std::size_t from;
    std::size_t to;
    bool standard_only;
};

/// The one parameter that holds a hand: "q", or "p" for the standard form, with a "d" for a hand yet to draw.
std::optional<HandParameter> find_hand(const FoldedText& text, std::size_t query) {
    std::optional<HandParameter> hand;
    const std::size_t fragment = find_or_end(text, U"#", query);
    for (std::size_t from = query; from < fragment;) {
        const std::size_t to = find_or_end(text, U"&#", from);
        const std::size_t equals = find_or_end(text, U"=", from);
        const std::u32string_view key = std::u32string_view(text.chars).substr(from, equals - from);
        if (equals < to && (key == U"q" || key == U"p" || key == U"qd" || key == U"pd")) {
            if (hand) return std::nullopt;
            hand = {equals + 1, to, key.starts_with(U'p')};
        }
        from = to + 1;
    }
    return hand;
}

}  // namespace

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
    const auto hand = is_calculator ? find_hand(text, text.chars.size() - rest.size()) : std::nullopt;
    if (!hand) return refuse(ErrorCode::syntax, Reason::unknown_link, {}, {}, text.offsets[start]);
    blank(text, 0, hand->from);
    // The link ends at a space, and what follows is still read.
    blank(text, hand->to, find_or_end(text, U" ", hand->to));
    decode_escapes(text);
    return hand->standard_only;
}

void unwrap_list(FoldedText& text) {
    const auto is_quote = [](char32_t c) { return c == U'"' || c == U'\''; };
    const std::size_t open = text.chars.find_first_not_of(U' ');
    const std::size_t close = text.chars.find_last_not_of(U' ');
    if (open == close || text.chars[open] != U'[' || text.chars[close] != U']') return;
    if (!is_quote(text.chars[text.chars.find_first_not_of(U' ', open + 1)])) return;
    text.chars[open] = text.chars[close] = U' ';
    std::ranges::replace_if(text.chars, is_quote, U' ');
}

}  // namespace haisai::mahjong
