#include "mahjong/tiles/tile_scanner.hpp"

#include <algorithm>
#include <span>
#include <utility>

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

bool is_circled(char32_t c) { return c >= U'①' && c <= U'⑨'; }

bool is_one_kind(std::u32string_view digits) {
    const auto plain = [](char32_t c) { return c == U'0' ? U'5' : c; };
    return std::ranges::all_of(digits, [&](char32_t c) { return is_red_mark(c) || plain(c) == plain(digits.back()); });
}

bool is_four_of_a_kind(std::u32string_view digits) {
    return std::ranges::count_if(digits, is_digit) == 4 && is_one_kind(digits);
}

class Scanner {
public:
    explicit Scanner(const FoldedText& text) : text_(text) {
        tokens_.reserve(text.chars.size());
        numerals_.reserve(text.chars.size());
    }

    Checked<Scan> scan() {
        while (next_ < text_.chars.size()) {
            if (auto read = read_item(); !read) return std::unexpected(blame_options(read.error()));
        }
        if (auto settled = settle_shared_names(); !settled) return std::unexpected(settled.error());
        return Scan{std::move(tokens_), std::move(assumed_)};
    }

private:
    struct WrittenNumeral {
        Numeral numeral;
        bool red;
        std::size_t place;
    };

    [[nodiscard]] char32_t peek(std::size_t place) const { return place < text_.chars.size() ? text_.chars[place] : 0; }

    [[nodiscard]] const Word* match(std::span<const Word> words, std::size_t place, bool any_case = false) const {
        const auto letter = [&](std::size_t i) { return any_case ? to_lower(peek(place + i)) : peek(place + i); };
        const char32_t first = letter(0);
        for (const Word& word : words) {
            if (word.text[0] != first) continue;
            std::size_t same = 1;
            while (same < word.text.size() && letter(same) == word.text[same]) ++same;
            if (same == word.text.size()) return &word;
        }
        return nullptr;
    }

    /// Whether a call's name or a mark might start here. Most texts have only lone letters, which start none.
    [[nodiscard]] bool may_start_word(std::size_t place) const {
        const char32_t second = to_lower(peek(place + 1));
        return peek(place) >= 0x80 || (second >= U'a' && second <= U'z');
    }

    [[nodiscard]] std::unexpected<InputError> error(Reason reason, std::size_t from, std::size_t to) const {
        const std::string quoted = to_utf8(std::u32string_view(text_.chars).substr(from, to - from));
        return refuse(ErrorCode::syntax, reason, {}, {{"text", quoted}}, text_.offsets[from]);
    }

    /// The calculator that writes calls after a "+" writes its options there too, as in "+ri22".
    [[nodiscard]] InputError blame_options(const InputError& found) const {
        const std::size_t plus = text_.chars.rfind(U'+', next_);
        if (plus == std::u32string::npos || !std::u32string_view(U"triylwhko").contains(peek(plus + 1))) return found;
        const std::size_t end = std::min(text_.chars.find_first_not_of(U"triylwhko1234", plus + 1), text_.chars.size());
        return peek(end) == 0 || peek(end) == U'+' ? error(Reason::options_after_plus, plus, end).error() : found;
    }

    void push(Token token, std::size_t place) {
        token.at = text_.offsets[place];
        token.gap = std::exchange(gap_, Gap::none);
        tokens_.push_back(std::move(token));
    }

    Checked<void> emit(Token token, std::size_t length) {
        push(std::move(token), next_);
        next_ += length;
        return {};
    }

    /// A word that may have a colon after it, as in "ツモ: 9m".
    Checked<void> emit_word(Token::Type type, const Word& word) {
        std::size_t length = word.text.size();
        if (std::u32string_view(U":=は").contains(peek(next_ + length))) {
            // The colon ties the word to what follows, however it is spaced.
            gap_ = std::max(gap_, Gap::space);
            for (++length; peek(next_ + length) == U' ';) ++length;
        }
        return emit({.type = type, .meaning = word.value}, length);
    }

    Checked<void> skip(Gap gap) {
        gap_ = std::max(gap_, gap);
        ++next_;
        return {};
    }

    Checked<void> emit_honour(int rank, std::size_t length) {
        return emit({.tile = Tile(kind_of(honour_suit, rank))}, length);
    }

    /// Joins the tiles from `first` on into one call.
    Checked<void> join_call(std::size_t first) {
        five_ends_at_.reset();
        return join_as_call(tokens_, first, tokens_.size(), false);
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

    [[nodiscard]] bool is_two_letter_honour(std::size_t place) const {
        return match(spellings::initials, place) != nullptr || match(spellings::clippings, place) != nullptr ||
               (peek(place) == U'w' && peek(place + 1) == U'e');
    }

    Checked<void> read_item() {
        const char32_t c = peek(next_);
        if (spellings::numeral(c)) return read_suit_last();
        if (c == U' ') return skip(Gap::space);
        if (spellings::commas.contains(c)) return skip(Gap::comma);
        if (spellings::hyphens.contains(c)) return read_hyphen();
        if (c == U'+') return read_plus();
        if (c == U'*') return error(Reason::ambiguous_star, next_, next_ + 1);
        if (c == U'(') return read_round_bracket();
        if (c == U')') return emit({.type = Token::Type::close_round}, 1);
        if (c == U'[') return emit({.type = Token::Type::open_square}, 1);
        if (c == U']') return emit({.type = Token::Type::close_square}, 1);
        if (spellings::opening_ornaments.contains(c)) return emit({.type = Token::Type::open_ornament}, 1);
        if (spellings::closing_ornaments.contains(c)) return emit({.type = Token::Type::close_ornament}, 1);
        if (spellings::face_down_tiles.contains(c)) return emit({.type = Token::Type::face_down}, 1);
        if (const auto kind = spellings::pictured_tile(c)) {
            if (is_five(*kind)) five_ends_at_ = next_ + 1;
            return emit({.tile = Tile(*kind)}, 1);
        }
        return read_word();
    }

    Checked<void> read_word() {
        const char32_t c = peek(next_);
        if (may_start_word(next_)) {
            if (const Word* mark = match(spellings::draw_marks, next_, true))
                return emit_word(Token::Type::draw_mark, *mark);
            if (const Word* name = match(spellings::call_names, next_, true))
                return emit_word(Token::Type::call_name, *name);
            if (const Word* mark = match(spellings::dora_marks, next_, true))
                return emit_word(Token::Type::dora_mark, *mark);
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
        if (const Word* honour = match(spellings::honours, next_))
            return emit_honour(honour->value, honour->text.size());
        if (suit != nullptr) return error(Reason::suit_without_digits, next_, next_ + suit->text.size());
        return error(Reason::unknown_character, next_, next_ + 1);
    }

    /// One that clings to the tile before it alone marks a call in some notations: "3m3m3m-".
    Checked<void> read_hyphen() {
        const bool clings = next_ > 0 && peek(next_ - 1) != U' ' && (peek(next_ + 1) == 0 || peek(next_ + 1) == U' ');
        return clings ? error(Reason::ambiguous_hyphen, next_, next_ + 1) : skip(Gap::hyphen);
    }

    /// "+d12s" names the dora.
    Checked<void> read_plus() {
        if (peek(next_ + 1) == U'd' && is_digit(peek(next_ + 2))) return emit({.type = Token::Type::dora_mark}, 2);
        return skip(Gap::plus);
    }

    /// What the round bracket at `place` holds, if that is digits without a suit.
    [[nodiscard]] std::u32string_view bracketed_digits(std::size_t place) const {
        std::size_t end = place + 1;
        while (starts_digit(end)) ++end;
        const bool is_pair = peek(place) == U'(' && peek(end) == U')';
        return is_pair ? std::u32string_view(text_.chars).substr(place + 1, end - place - 1) : U"";
    }

    /// Text that can't have circled digits writes dots in round brackets: 一九(19)19.
    [[nodiscard]] bool brackets_hold_dots() const {
        for (std::size_t place = 0; place < text_.chars.size(); ++place) {
            const std::u32string_view digits = bracketed_digits(place);
            if (!digits.empty() && !is_four_of_a_kind(digits)) return true;
        }
        return false;
    }

    Checked<void> read_round_bracket() {
        if (five_ends_at_ == next_ && is_red_mark(peek(next_ + 1)) && peek(next_ + 2) == U')') return redden_last(3);
        const std::size_t digits = bracketed_digits(next_).size();
        if (digits == 0 || std::ranges::any_of(text_.chars, is_circled))
            return emit({.type = Token::Type::open_round}, 1);
        if (!has_japanese_numerals()) return error(Reason::bracketed_digits, next_, next_ + digits + 2);
        if (!brackets_hold_dots()) {
            assumed_.push_back(Assumption::round_brackets_are_kan);
            return emit({.type = Token::Type::open_round}, 1);
        }
        assumed_.push_back(Assumption::round_brackets_are_dots);
        ++next_;
        read_numerals();
        ++next_;
        return emit_numerals(1);
    }

    Checked<void> redden_last(std::size_t length) {
        tokens_.back().tile = Tile(tokens_.back().tile.kind(), true);
        next_ += length;
        return {};
    }

    /// A mark outside a row of numerals reddens the five after it or, as in mjai's "5mr", the five before it.
    Checked<void> read_red_mark() {
        const bool before_five = is_five_char(peek(next_ + 1));
        const bool after_five = five_ends_at_ == next_;
        if (before_five && after_five) return error(Reason::ambiguous_red, next_, next_ + 1);
        if (!before_five && !after_five) return error(Reason::red_not_five, next_, next_ + 1);
        if (after_five) return redden_last(1);
        const auto pictured = spellings::pictured_tile(peek(next_ + 1));
        return pictured ? emit({.tile = Tile(*pictured, true)}, 2) : read_suit_last();
    }

    /// As in "45r6m" and "5rm". The "r" of "m5rt" or "m5ron" starts a word.
    [[nodiscard]] bool is_red_suffix(std::size_t place) const {
        return is_red_mark(peek(place)) && !is_five_char(peek(place + 1)) && !is_two_letter_honour(place) &&
               match(spellings::draw_marks, place, true) == nullptr;
    }

    /// Reads numerals of one script, each with its red mark.
    void read_numerals(bool afresh = true) {
        if (afresh) numerals_.clear();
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
            if (!red && numeral->rank == 5 && is_red_suffix(next_)) {
                numerals_.back().red = true;
                ++next_;
            }
        }
    }

    Checked<void> emit_numerals(int suit) {
        assert(!numerals_.empty());
        for (const auto& [numeral, red, place] : numerals_) {
            if (suit == honour_suit && red) return error(Reason::red_not_five, place, place + 1);
            if (suit == honour_suit && numeral.rank > ranks_in(suit))
                return error(Reason::no_such_honour, place, place + 1);
            if (suit == honour_suit && numeral.rank == 0) {
                push({.type = Token::Type::honour_zero}, place);
            } else {
                push({.tile = Tile(kind_of(suit, numeral.rank == 0 ? 5 : numeral.rank), red || numeral.rank == 0)},
                     place);
            }
        }
        const auto rank = [&](std::size_t i) { return numerals_[i].numeral.rank; };
        if (suit != honour_suit && numerals_.size() == 4 && rank(0) == 0 && rank(3) == 0 && rank(1) == rank(2)) {
            assumed_.push_back(Assumption::zero_is_red);
        }
        const Token& last = tokens_.back();
        if (last.type == Token::Type::tile && is_five(last.tile.kind()) && !last.tile.is_red()) five_ends_at_ = next_;
        return {};
    }

    /// Majiang writes a call apart from the hand, with a mark after the tile that was called: "m4-56", "z666=",
    /// "p555+0".
    [[nodiscard]] bool is_majiang_call(std::size_t place) const {
        if (place > 0 && peek(place - 1) != U',' && peek(place - 1) != U' ') return false;
        std::size_t mark = place + 1;
        while (is_digit(peek(mark))) ++mark;
        std::size_t end = mark + 1;
        while (is_digit(peek(end))) ++end;
        const std::size_t digits = end - place - 2;
        if (!spellings::source_marks.contains(peek(mark)) || digits < 3 || digits > 4) return false;
        // A "+" also joins groups: "m111+ p456".
        const bool is_last = peek(end) == 0 || peek(end) == U',';
        if (peek(mark) == U'+') return is_one_kind(std::u32string_view(text_.chars).substr(place + 1, 3)) && is_last;
        return is_last || peek(end) == U' ';
    }

    Checked<void> read_suit_first(int suit) {
        const bool is_call = is_majiang_call(next_);
        const std::size_t first = tokens_.size();
        ++next_;
        read_numerals();
        if (is_call) {
            ++next_;
            read_numerals(false);
        }
        if (auto emitted = emit_numerals(suit); !emitted) return emitted;
        tokens_[first].starts_suit_first = true;
        return is_call ? join_call(first) : Checked<void>{};
    }

    /// Reads on past the marks of tiles that lie on their sides, as in "4'56m". Returns the place of the first.
    std::optional<std::size_t> read_turned_tiles() {
        std::optional<std::size_t> first;
        std::optional<WrittenNumeral> stacked;
        while (spellings::turned_marks.contains(peek(next_)) || spellings::stacked_marks.contains(peek(next_))) {
            if (spellings::stacked_marks.contains(peek(next_))) stacked = numerals_.back();
            first = first.value_or(next_);
            ++next_;
            read_numerals(false);
        }
        // The upper tile of the two may be left unwritten.
        if (stacked && numerals_.size() == 3) {
            numerals_.push_back({{stacked->numeral.rank == 0 ? 5 : stacked->numeral.rank}, false, stacked->place});
        }
        return first;
    }

    /// The suit that is written after numerals which begin with `first`, if it is theirs.
    [[nodiscard]] std::optional<Word> own_suit(const Numeral& first) const {
        // Pinyin's "w" for characters; a capital is West.
        if (first.is_plain_digit && peek(next_) == U'w' && !is_two_letter_honour(next_)) return Word{U"w", 0};
        const Word* suit = match(spellings::suits, next_, true);
        if (suit == nullptr) return std::nullopt;
        if (may_start_word(next_) && match(spellings::call_names, next_, true) != nullptr) return std::nullopt;
        // Other scripts carry their own suit, so a letter after them starts the next tile unless it repeats that suit.
        const bool is_own = first.is_plain_digit || (first.suit == 0 && peek(next_) >= 0x80) ||
                            (suit->value == first.suit && !is_capital_honour(next_));
        return is_own ? std::optional(*suit) : std::nullopt;
    }

    Checked<void> read_suit_last() {
        const std::size_t start = next_;
        const std::size_t first_token = tokens_.size();
        read_numerals();
        const std::size_t end = next_;
        const Numeral first = numerals_.front().numeral;
        const auto turned = read_turned_tiles();
        const auto suit = own_suit(first);
        if (!suit && first.is_plain_digit) {
            if (!has_japanese_numerals()) return refuse_bare_digits(start, end);
            // "ドラ3" more often counts the dora than names the 3s.
            if (first_token > 0 && tokens_.back().type == Token::Type::dora_mark)
                return error(Reason::no_suit, start, end);
        }
        if (suit) next_ += suit->text.size();
        if (auto emitted = emit_numerals(suit ? suit->value : first.suit); !emitted || !turned) return emitted;
        if (numerals_.size() < 3 || numerals_.size() > 4) return error(Reason::turned_tile_outside_call, start, next_);
        return join_call(first_token);
    }

    [[nodiscard]] std::unexpected<InputError> refuse_bare_digits(std::size_t start, std::size_t end) const {
        const char32_t after = to_lower(peek(end));
        if (is_red_mark(after)) return error(Reason::red_not_five, end, end + 1);
        if (after >= U'a' && after <= U'z' && !is_capital_honour(end)) return error(Reason::unknown_suit, end, end + 1);
        // "1-4m" may be two tiles, four, or a call.
        std::size_t past = end;
        while (is_digit(peek(past)) || spellings::hyphens.contains(peek(past))) ++past;
        if (past > end && match(spellings::suits, past, true) != nullptr)
            return error(Reason::ambiguous_hyphen, end, end + 1);
        return error(Reason::no_suit, start, end);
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
    std::vector<Assumption> assumed_;
    /// What has stood since the last token.
    Gap gap_ = Gap::none;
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

Checked<Scan> scan_tiles(const FoldedText& text) { return Scanner(text).scan(); }

}  // namespace haisai::mahjong
