#include "mahjong/tiles/tile_scanner.hpp"

#include <algorithm>
#include <span>

#include "mahjong/tiles/spellings.hpp"

namespace haisai::mahjong {
namespace {

using spellings::Numeral;
using spellings::Word;

bool is_red_mark(char32_t c) { return c == U'r' || c == U'R' || c == U'赤'; }

bool is_five_char(char32_t c) {
    const auto numeral = spellings::numeral(c);
    const auto pictured = spellings::pictured_tile(c);
    return (numeral && numeral->rank == 5) || (pictured && is_five(*pictured));
}

class Scanner {
public:
    explicit Scanner(const FoldedText& text) : text_(text) { tokens_.reserve(text.chars.size()); }

    Checked<std::vector<Token>> scan() {
        while (next_ < text_.chars.size()) {
            if (auto read = read_item(); !read) return std::unexpected(read.error());
        }
        if (auto settled = settle_shared_names(); !settled) return std::unexpected(settled.error());
        return std::move(tokens_);
    }

private:
    struct WrittenNumeral {
        Numeral numeral;
        bool red;
        std::size_t place;
    };

    [[nodiscard]] char32_t peek(std::size_t place) const { return place < text_.chars.size() ? text_.chars[place] : 0; }

    [[nodiscard]] const Word* match(std::span<const Word> words, std::size_t place, bool any_case = false) const {
        const auto found = std::ranges::find_if(words, [&](const Word& word) {
            for (std::size_t i = 0; i < word.text.size(); ++i) {
                if ((any_case ? to_lower(peek(place + i)) : peek(place + i)) != word.text[i]) return false;
            }
            return true;
        });
        return found == words.end() ? nullptr : &*found;
    }

    [[nodiscard]] std::unexpected<InputError> error(Reason reason, std::size_t from, std::size_t to) const {
        const std::string quoted = to_utf8(std::u32string_view(text_.chars).substr(from, to - from));
        return refuse(ErrorCode::syntax, reason, {}, {{"text", quoted}}, text_.offsets[from]);
    }

    Checked<void> emit(Token::Type type, std::size_t length, Tile tile = {}, bool round = false) {
        tokens_.push_back({type, text_.offsets[next_], tile, round});
        next_ += length;
        return {};
    }

    Checked<void> skip() {
        ++next_;
        return {};
    }

    Checked<void> emit_honour(int rank, std::size_t length) {
        return emit(Token::Type::tile, length, Tile(kind_of(honour_suit, rank)));
    }

    /// A plain digit, or a red mark before one.
    [[nodiscard]] bool starts_digit(std::size_t place) const {
        return is_digit(peek(place)) || (is_red_mark(peek(place)) && peek(place + 1) == U'5');
    }

    /// "S123p" is South and three dots, but "S123P456" is suit first: the end of the chain tells them apart.
    [[nodiscard]] bool is_suit_first(std::size_t place) const {
        if (!starts_digit(place + 1)) return false;
        if (match(spellings::honours, place) == nullptr) return true;
        while (match(spellings::suits, place, true) != nullptr) {
            if (!starts_digit(++place)) return false;
            while (starts_digit(place)) ++place;
        }
        return !has_japanese_numerals();
    }

    [[nodiscard]] bool has_japanese_numerals() const {
        if (!japanese_) {
            japanese_ =
                std::ranges::any_of(text_.chars, [](char32_t c) { return !is_digit(c) && spellings::numeral(c); });
        }
        return *japanese_;
    }

    Checked<void> read_item() {
        const char32_t c = peek(next_);
        if (spellings::numeral(c)) return read_suit_last();
        if (spellings::separators.contains(c)) return skip();
        if (c == U'[' || c == U'(') return emit(Token::Type::open, 1, {}, c == U'(');
        if (c == U']' || c == U')') return emit(Token::Type::close, 1, {}, c == U')');
        if (const auto kind = spellings::pictured_tile(c)) return emit(Token::Type::tile, 1, Tile(*kind));
        if (const Word* mark = match(spellings::draw_marks, next_, true)) {
            return emit(Token::Type::draw_mark, mark->text.size() + (peek(next_ + mark->text.size()) == U':' ? 1 : 0));
        }
        if (const Word* name = match(spellings::initials, next_)) {
            uses_initials_ = true;
            return emit_honour(name->value, 2);
        }
        if (const Word* name = match(spellings::clippings, next_)) {
            uses_clippings_ = true;
            return emit_honour(name->value, 2);
        }
        if (c == U'w' && peek(next_ + 1) == U'e') {
            shared_names_.emplace_back(tokens_.size(), next_);
            return emit_honour(1, 2);
        }
        if (is_red_mark(c)) return read_red_mark();
        const Word* suit = match(spellings::suits, next_, true);
        if (suit != nullptr && c < 0x80 && is_suit_first(next_)) return read_suit_first(suit->value);
        if (const Word* honour = match(spellings::honours, next_)) return emit_honour(honour->value, 1);
        if (suit != nullptr) return error(Reason::suit_without_digits, next_, next_ + suit->text.size());
        return error(Reason::unknown_character, next_, next_ + 1);
    }

    /// A mark outside a row of numerals reddens the five after it or, as in mjai's "5mr", the five before it.
    Checked<void> read_red_mark() {
        const bool before_five = is_five_char(peek(next_ + 1));
        const bool after_five = peek(next_) != U'赤' && five_ends_at_ == next_;
        if (before_five && after_five) return error(Reason::ambiguous_red, next_, next_ + 1);
        if (!before_five && !after_five) return error(Reason::red_not_five, next_, next_ + 1);
        if (after_five) {
            tokens_.back().tile = Tile(tokens_.back().tile.kind(), true);
            return skip();
        }
        const auto pictured = spellings::pictured_tile(peek(next_ + 1));
        return pictured ? emit(Token::Type::tile, 2, Tile(*pictured, true)) : read_suit_last();
    }

    /// Reads numerals of one script, each with its red mark.
    void read_numerals() {
        numerals_.clear();
        while (true) {
            const bool red = is_red_mark(peek(next_)) && is_five_char(peek(next_ + 1));
            const auto numeral = spellings::numeral(peek(next_ + (red ? 1 : 0)));
            if (!numeral) return;
            if (!numerals_.empty()) {
                const Numeral& first = numerals_.front().numeral;
                if (first.suit != numeral->suit || first.is_plain_digit != numeral->is_plain_digit) return;
            }
            numerals_.push_back({*numeral, red, next_});
            next_ += red ? 2 : 1;
        }
    }

    Checked<void> emit_numerals(int suit) {
        for (const auto& [numeral, red, place] : numerals_) {
            if (suit == honour_suit && red) return error(Reason::red_not_five, place, place + 1);
            if (suit == honour_suit && (numeral.rank < 1 || numeral.rank > ranks_in(suit))) {
                return error(Reason::no_such_honour, place, place + 1);
            }
            const Tile tile(kind_of(suit, numeral.rank == 0 ? 5 : numeral.rank), red || numeral.rank == 0);
            tokens_.push_back({Token::Type::tile, text_.offsets[place], tile});
        }
        const Tile last = tokens_.back().tile;
        if (is_five(last.kind()) && !last.is_red()) five_ends_at_ = next_;
        return {};
    }

    Checked<void> read_suit_first(int suit) {
        ++next_;
        read_numerals();
        return emit_numerals(suit);
    }

    Checked<void> read_suit_last() {
        const std::size_t start = next_;
        read_numerals();
        const Numeral first = numerals_.front().numeral;
        const Word* suit = match(spellings::suits, next_, true);
        // Other scripts carry their own suit, so a letter after them starts the next tile unless it repeats that suit.
        const bool is_own = suit != nullptr && (first.is_plain_digit || (first.suit == 0 && peek(next_) >= 0x80) ||
                                                (suit->value == first.suit && !is_capital_honour(next_)));
        if (is_own) {
            next_ += suit->text.size();
            return emit_numerals(suit->value);
        }
        if (!first.is_plain_digit || has_japanese_numerals()) return emit_numerals(first.suit);
        const char32_t after = to_lower(peek(next_));
        if (is_red_mark(after)) return error(Reason::red_not_five, next_, next_ + 1);
        if (after >= U'a' && after <= U'z' && !is_capital_honour(next_)) return error(Reason::unknown_suit, next_, next_ + 1);
        return error(Reason::no_suit, start, next_);
    }

    [[nodiscard]] bool is_capital_honour(std::size_t place) const {
        return match(spellings::honours, place) != nullptr;
    }

    /// "we" follows the text's other two-letter honours; alone, it is West in a comma list and East when run together.
    Checked<void> settle_shared_names() {
        if (shared_names_.empty()) return {};
        const std::u32string& chars = text_.chars;
        const bool has_commas = chars.contains(U',');
        const bool has_gaps = chars.find(U' ', chars.find_first_not_of(U' ')) < chars.find_last_not_of(U' ');
        if (uses_initials_ == uses_clippings_ && (uses_initials_ || (has_gaps && !has_commas))) {
            const std::size_t place = shared_names_.front().second;
            return error(Reason::ambiguous_we, place, place + 2);
        }
        const bool is_west = uses_clippings_ || (!uses_initials_ && has_commas);
        for (const auto& [token, place] : shared_names_)
            tokens_[token].tile = Tile(kind_of(is_west ? Wind::west : Wind::east));
        return {};
    }

    const FoldedText& text_;
    std::size_t next_ = 0;
    std::vector<Token> tokens_;
    std::vector<WrittenNumeral> numerals_;
    /// Where the last plain five's text ended, for an "r" that follows it.
    std::optional<std::size_t> five_ends_at_;
    /// Each "we": its token and its place.
    std::vector<std::pair<std::size_t, std::size_t>> shared_names_;
    bool uses_initials_ = false;
    bool uses_clippings_ = false;
    mutable std::optional<bool> japanese_;
};

}  // namespace

Checked<std::vector<Token>> scan_tiles(const FoldedText& text) { return Scanner(text).scan(); }

}  // namespace haisai::mahjong
