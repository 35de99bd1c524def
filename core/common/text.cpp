#include "common/text.hpp"

#include <algorithm>
#include <boost/nowide/replacement.hpp>
#include <boost/nowide/utf/utf.hpp>
#include <cassert>
#include <iterator>

namespace haisai {
namespace {

using Utf8 = boost::nowide::utf::utf_traits<char>;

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
    const std::size_t most = std::min<std::size_t>(utf8.size(), max_text_length);
    folded.chars.reserve(most);
    folded.offsets.reserve(most + 1);
    int units = 0;
    for (auto next = utf8.begin(); next != utf8.end();) {
        const auto decoded = Utf8::decode(next, utf8.end());
        const char32_t c =
            boost::nowide::utf::is_valid_codepoint(decoded) ? decoded : BOOST_NOWIDE_REPLACEMENT_CHARACTER;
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
        assert(boost::nowide::utf::is_valid_codepoint(c));
        Utf8::encode(c, std::back_inserter(utf8));
    }
    return utf8;
}

}  // namespace haisai
