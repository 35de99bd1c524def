#include "mahjong/deal/deal_count.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "common/text.hpp"

namespace haisai::mahjong {
namespace {

/// Sums and products stop growing here, which is out of range and far from overflow.
constexpr std::int64_t too_many = 10 * max_deals_a_run;

struct Unit {
    std::u32string_view word;
    int zeros;
};
/// 千, 百 and 十 build the number that one of these multiplies: 3千5百万.
constexpr auto large_units = std::to_array<Unit>({{U"万", 4},
                                                  {U"億", 8},
                                                  {U"兆", 12},
                                                  {U"京", 16},
                                                  {U"thousand", 3},
                                                  {U"million", 6},
                                                  {U"billion", 9},
                                                  {U"trillion", 12}});
constexpr auto small_units = std::to_array<Unit>({{U"十", 1}, {U"百", 2}, {U"千", 3}});

/// `digits` times ten to the `zeros`.
struct Decimal {
    std::int64_t digits = 0;
    int zeros = 0;

    [[nodiscard]] std::int64_t digits_at(int fewer_zeros) const {
        std::int64_t scaled = digits;
        for (int i = fewer_zeros; i < zeros; ++i) scaled = std::min(too_many, 10 * scaled);
        return scaled;
    }

    void operator+=(const Decimal& other) {
        const int common = std::min(zeros, other.zeros);
        *this = {std::min(too_many, digits_at(common) + other.digits_at(common)), common};
    }

    /// Without the zeros that end its fraction.
    [[nodiscard]] Decimal shortest() const {
        Decimal same = *this;
        while (same.zeros < 0 && same.digits % 10 == 0 && same.digits < too_many)
            same = {same.digits / 10, same.zeros + 1};
        return same;
    }
};

/// Each reader gives nothing if the text doesn't follow its grammar.
class CountReader {
public:
    explicit CountReader(std::u32string_view text) : rest_(text) {}

    std::optional<Decimal> read() {
        const bool is_scientific = rest_.find_first_of(U"e^") != std::u32string_view::npos;
        const auto count = is_scientific ? scientific() : in_units();
        return rest_.empty() ? count : std::nullopt;
    }

private:
    bool take(std::u32string_view word) {
        const bool found = rest_.starts_with(word);
        if (found) rest_.remove_prefix(word.size());
        return found;
    }

    /// The zeros of the unit that comes next, or 0.
    int take_unit(std::span<const Unit> units) {
        while (take(U" ")) continue;
        const auto unit = std::ranges::find_if(units, [&](const Unit& each) { return take(each.word); });
        while (take(U" ")) continue;
        return unit == units.end() ? 0 : unit->zeros;
    }

    [[nodiscard]] bool has_digit_at(std::size_t place) const { return place < rest_.size() && is_digit(rest_[place]); }

    /// Appends the digits that come next to `number`, and returns how many there were.
    int take_digits(std::int64_t& number) {
        int length = 0;
        for (; has_digit_at(0); ++length, rest_.remove_prefix(1)) {
            number = std::min(too_many, 10 * number + (rest_.front() - U'0'));
        }
        return length;
    }

    std::optional<Decimal> decimal() {
        Decimal number;
        const int leading = take_digits(number.digits);
        if (leading == 0) return std::nullopt;
        while (has_digit_at(1) && (take(U",") || take(U" ") || take(U"_") || take(U"'"))) {
            if (leading > 3 || take_digits(number.digits) != 3) return std::nullopt;
        }
        if (has_digit_at(1) && take(U".")) number.zeros = -take_digits(number.digits);
        return number;
    }

    std::optional<Decimal> scientific() {
        auto number = take(U"10^") ? Decimal{1} : decimal().and_then([&](const Decimal& read) {
            return take(U"e+") || take(U"e") || take(U"x10^") || take(U"×10^") || take(U"*10^") ? std::optional(read)
                                                                                                : std::nullopt;
        });
        const int sign = take(U"-") ? -1 : 1;
        std::int64_t exponent = 0;
        if (!number || take_digits(exponent) == 0) return std::nullopt;
        number->zeros += sign * static_cast<int>(std::min<std::int64_t>(exponent, max_text_length));
        return number;
    }

    /// Terms with falling small units: 3千5百, 千200, 1.5.
    std::optional<Decimal> group() {
        Decimal sum;
        int last_zeros = 4;
        while (last_zeros > 0) {
            const bool has_number = has_digit_at(0);
            auto term = has_number ? decimal() : Decimal{1};
            const int zeros = take_unit(small_units);
            if (!has_number && zeros == 0) break;
            if (!term || zeros >= last_zeros || !fits_under(*term, zeros, last_zeros, 4)) return std::nullopt;
            sum += {term->digits, term->zeros + zeros};
            last_zeros = zeros;
        }
        return last_zeros == 4 ? std::nullopt : std::optional(sum);
    }

    /// Groups with falling large units: 1億5000万.
    std::optional<Decimal> in_units() {
        constexpr int none_yet = 99;
        // 1.000 is a thousand to many, so a fraction needs a unit after it.
        const bool ends_in_digit = !rest_.empty() && is_digit(rest_.back());
        Decimal sum;
        for (int last_zeros = none_yet; last_zeros == none_yet || !rest_.empty();) {
            const auto term = group();
            const int zeros = take_unit(large_units);
            if (!term || zeros >= last_zeros || !fits_under(*term, zeros, last_zeros, none_yet)) return std::nullopt;
            if (zeros == 0 && ends_in_digit && term->zeros < 0) return std::nullopt;
            sum += {term->digits, term->zeros + zeros};
            last_zeros = zeros;
        }
        return sum;
    }

    /// A later term stays below the unit before it: 1万20000 is no number.
    static bool fits_under(const Decimal& term, int zeros, int last_zeros, int none_yet) {
        return last_zeros == none_yet || term.digits < Decimal{1, last_zeros - zeros}.digits_at(term.zeros);
    }

    std::u32string_view rest_;
};

/// Lower case, with kanji numerals as digits and no space at either end.
std::u32string simplified(std::u32string chars) {
    for (char32_t& c : chars) {
        const std::size_t numeral = std::u32string_view(U"〇一二三四五六七八九").find(c);
        c = numeral == std::u32string_view::npos ? to_lower(c) : U'0' + static_cast<char32_t>(numeral);
    }
    chars.erase(chars.find_last_not_of(U' ') + 1);
    return chars.erase(0, chars.find_first_not_of(U' '));
}

}  // namespace

Checked<std::int64_t> parse_deal_count(std::string_view text) {
    const auto folded = fold_text(text);
    if (!folded) return in_field(folded.error(), "text");
    const std::u32string chars = simplified(folded->chars);
    const bool is_negative = chars.starts_with(U'-');
    const auto read = CountReader(std::u32string_view(chars).substr(is_negative ? 1 : 0)).read();
    if (!read) return refuse(ErrorCode::syntax, Reason::count_unreadable, "text");
    const Decimal count = read->shortest();
    const std::int64_t whole = count.digits_at(0);
    if (!is_negative && count.zeros >= 0 && whole >= 1 && whole <= max_deals_a_run) return whole;
    return refuse(ErrorCode::out_of_range, Reason::count_out_of_range, "text", {{"max", max_deals_a_run}});
}

}  // namespace haisai::mahjong
