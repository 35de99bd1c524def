#include "common/text.hpp"

#include <bit>

namespace haisai {
namespace {

constexpr char32_t replacement = 0xFFFD;

/// Takes one character off the front of `text`, which is not empty.
char32_t take_char(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    const int length = std::countl_one(lead);
    if (length == 0) return lead;
    if (length == 1 || length > 4) return replacement;
    char32_t c = lead & (0x7FU >> length);
    for (int i = 1; i < length; ++i) {
        if (text.empty() || (text.front() & 0xC0) != 0x80) return replacement;
        c = c << 6 | (text.front() & 0x3F);
        text.remove_prefix(1);
    }
    const char32_t smallest = length == 2 ? 0x80 : length == 3 ? 0x800 : 0x10000;
    const bool is_surrogate = c >= 0xD800 && c <= 0xDFFF;
    return c < smallest || c > 0x10FFFF || is_surrogate ? replacement : c;
}

bool is_invisible(char32_t c) {
    return c == 0xFEFF || c == 0x2060 || (c >= 0xFE00 && c <= 0xFE0F) || (c >= 0x200B && c <= 0x200F) ||
           (c >= 0x202A && c <= 0x202E);
}

char32_t fold(char32_t c) {
    if (c >= U'！' && c <= U'～') return c - U'！' + U'!';
    const bool is_space = (c >= U'\t' && c <= U'\r') || (c >= 0x2000 && c <= 0x200A) || c == 0xA0 || c == 0x3000 ||
                          c == 0x2028 || c == 0x2029 || c == 0x202F;
    return is_space ? U' ' : c;
}

}  // namespace

Checked<FoldedText> fold_text(std::string_view utf8) {
    FoldedText folded;
    folded.offsets.reserve(32);
    int units = 0;
    while (!utf8.empty()) {
        const char32_t c = take_char(utf8);
        if (!is_invisible(c)) {
            folded.chars.push_back(fold(c));
            folded.offsets.push_back(units);
        }
        units += c > 0xFFFF ? 2 : 1;
        if (units > max_text_length) {
            return refuse(ErrorCode::too_long, Reason::text_too_long, {}, {{"max", max_text_length}}, max_text_length);
        }
    }
    folded.offsets.push_back(units);
    return folded;
}

std::string to_utf8(std::u32string_view text) {
    std::string utf8;
    for (const char32_t c : text) {
        const int tail = c < 0x80 ? 0 : c < 0x800 ? 1 : c < 0x10000 ? 2 : 3;
        const unsigned lead = tail == 0 ? 0 : 0xFF80U >> tail;
        utf8 += static_cast<char>(lead | c >> (6 * tail));
        for (int i = tail - 1; i >= 0; --i) utf8 += static_cast<char>(0x80 | (c >> (6 * i) & 0x3F));
    }
    return utf8;
}

}  // namespace haisai
