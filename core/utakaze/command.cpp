#include "utakaze/command.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <functional>
#include <utility>

#include "common/text.hpp"

namespace haisai::utakaze {
namespace {

constexpr Range dice_range_of(bool opposed) { return opposed ? opposed_dice_range : dice_range; }

/// Past any limit, and small enough that the product of two fits.
constexpr std::int64_t huge = 1'000'000'000;
constexpr int deepest_brackets = 16;

/// Digits, or a sum in brackets.
struct Number {
    std::int64_t value;
    /// For a refusal to quote.
    std::u32string_view written;
    int at;
};

template <class Field>
Checked<void> store(const Checked<Number>& number, Field& field, Range range, Reason reason) {
    if (!number) return std::unexpected(number.error());
    if (number->value < range.from || number->value > range.to) {
        return refuse(ErrorCode::out_of_range, reason, "text",
                      {{"text", to_utf8(number->written)}, {"min", range.from}, {"max", range.to}}, number->at);
    }
    field = static_cast<int>(number->value);
    return {};
}

/// Always stands on a character other than a space, or at the end.
class Reader {
public:
    explicit Reader(const FoldedText& text) : text_(text) { advance(0); }

    [[nodiscard]] int at() const { return text_.offsets[next_]; }
    [[nodiscard]] std::u32string_view rest() const { return std::u32string_view(text_.chars).substr(next_); }
    [[nodiscard]] bool at_one_of(std::u32string_view choices) const {
        return !rest().empty() && choices.contains(to_lower(rest().front()));
    }
    [[nodiscard]] bool at_number() const { return at_one_of(U"0123456789("); }
    [[nodiscard]] bool after_space() const { return next_ > 0 && text_.chars[next_ - 1] == U' '; }

    /// Takes the next character if it is one of `choices`, which are in lower case.
    bool take(std::u32string_view choices) { return at_one_of(choices) && advance(1); }

    bool take_word(std::u32string_view word) {
        return std::ranges::equal(rest().substr(0, word.size()), word, {}, to_lower) && advance(word.size());
    }

    std::optional<std::int64_t> take_digits() {
        const std::u32string_view digits = rest().substr(0, rest().find_first_not_of(U"0123456789"));
        if (digits.empty()) return std::nullopt;
        std::int64_t value = 0;
        for (const char32_t c : digits) value = std::min<std::int64_t>(10 * value + (c - U'0'), huge);
        advance(digits.size());
        return value;
    }

    /// Only where `at_number`.
    Checked<Number> take_number() {
        assert(at_number());
        const std::u32string_view from = rest();
        const int start = at();
        const auto value = take_factor(0);
        if (!value) return refuse(ErrorCode::syntax, Reason::unreadable_sum, "text", {}, start);
        const std::u32string_view taken = from.substr(0, from.size() - rest().size());
        return Number{*value, taken.substr(0, taken.find_last_not_of(U' ') + 1), start};
    }

    /// Refuses the text here, naming the character that stands here.
    [[nodiscard]] std::unexpected<InputError> stop(Reason reason) const {
        return refuse(ErrorCode::syntax, reason, "text", {{"text", to_utf8(rest().substr(0, 1))}}, at());
    }

private:
    using Value = std::optional<std::int64_t>;

    bool advance(std::size_t count) {
        next_ = std::min(text_.chars.find_first_not_of(U' ', next_ + count), text_.chars.size());
        return true;
    }

    Value take_factor(int depth) {
        if (depth > deepest_brackets) return std::nullopt;
        if (take(U"+")) return take_factor(depth + 1);
        if (take(U"-")) return take_factor(depth + 1).transform(std::negate());
        if (!take(U"(")) {
            const Value digits = take_digits();
            // Outside brackets, a huge number is refused by its range.
            return depth > 0 && digits == huge ? std::nullopt : digits;
        }
        Value sum = take_product(depth + 1);
        while (sum && at_one_of(U"+-")) {
            const int sign = at_one_of(U"-") ? -1 : 1;
            advance(1);
            sum = take_product(depth + 1).transform([&](std::int64_t term) { return *sum + sign * term; });
        }
        return sum && std::abs(*sum) < huge && take(U")") ? sum : std::nullopt;
    }

    Value take_product(int depth) {
        Value product = take_factor(depth);
        while (product && at_one_of(U"*/")) {
            const bool divides = at_one_of(U"/");
            advance(1);
            const Value factor = take_factor(depth);
            if (!factor || std::abs(*product) >= huge || (divides && *factor == 0)) {
                return std::nullopt;
            }
            product = divides ? take_rounding(*product, *factor) : *product * *factor;
        }
        return product;
    }

    /// A quotient is rounded down, unless C or U (up) or R (to the nearest) follows it.
    std::int64_t take_rounding(std::int64_t dividend, std::int64_t divisor) {
        const double quotient = static_cast<double>(dividend) / static_cast<double>(divisor);
        if (take(U"cu")) return std::llround(std::ceil(quotient));
        if (take(U"r")) return std::llround(quotient);
        take(U"f");
        return std::llround(std::floor(quotient));
    }

    const FoldedText& text_;
    std::size_t next_ = 0;
};

/// The bot's reply goes on "> (5D6) > [1,2,3,5,5]".
bool at_reply(Reader ahead) { return ahead.take(U">") && ahead.take(U"(") && ahead.take_digits() && ahead.take(U"d"); }

/// Whatever follows a space, unless it starts with a sign, which may be a mistyped part of the command.
bool at_remark(const Reader& reader) {
    const std::u32string_view rest = reader.rest();
    const bool in_angle_brackets = rest.starts_with(U'<') && !rest.starts_with(U"<=") && rest.contains(U'>');
    return reader.after_space() && (!reader.at_one_of(U"@+-*/=<>≦≧≤≥") || in_angle_brackets || at_reply(reader));
}

/// In "5UK 6 >=3" the digit is a face, and in "5UK 2nd try" it starts a remark.
bool at_lone_face(Reader ahead) {
    return ahead.take(U"123456") && (ahead.rest().empty() || ahead.after_space() || ahead.at_one_of(U">≧≥"));
}

/// The game's name and the count of a repeated roll (x3, rep3, repeat3; #1 in a reply), and S for a secret one.
Checked<void> skip_prefixes(Reader& reader, Command& /*command*/) {
    if (reader.take_word(U"utakaze")) reader.take(U":");
    if (reader.take_word(U"repeat") || reader.take_word(U"rep") || reader.take(U"x#")) {
        if (!reader.take_digits() || !reader.after_space()) return reader.stop(Reason::no_dice_command);
    }
    reader.take(U"s");
    return {};
}

/// The dice and UK, UR or UO.
Checked<void> read_pool(Reader& reader, Command& command) {
    const Checked<Number> dice = reader.at_number() ? reader.take_number() : Number{command.dice};
    if (!dice) return std::unexpected(dice.error());
    if (!reader.take(U"u")) return reader.stop(Reason::no_dice_command);
    command.opposed = reader.take(U"ro");
    if (!command.opposed && !reader.take(U"k")) return reader.stop(Reason::no_dice_command);
    const auto reason = command.opposed ? Reason::opposed_dice_out_of_range : Reason::dice_out_of_range;
    return store(dice, command.dice, dice_range_of(command.opposed), reason);
}

Checked<void> read_face(Reader& reader, Command& command) {
    if (at_remark(reader) && !at_lone_face(reader)) return {};
    const bool announced = reader.take(U"@");
    if (!reader.at_number()) return announced ? reader.stop(Reason::no_dragon_face) : Checked<void>();
    return store(reader.take_number(), command.face, face_range, Reason::face_out_of_range);
}

Checked<void> read_target(Reader& reader, Command& command) {
    if (at_remark(reader)) return {};
    const int start = reader.at();
    // Japanese input methods turn >= into ≧.
    if (!reader.take(U"≧≥")) {
        const bool greater = reader.take(U">");
        if (!greater && !reader.take(U"<=≦≤")) return {};
        if (!greater || !reader.take(U"=")) return refuse(ErrorCode::syntax, Reason::not_at_least, "text", {}, start);
    }
    if (command.opposed) return refuse(ErrorCode::contradiction, Reason::target_in_opposed_roll, "text", {}, start);
    if (!reader.at_number()) return reader.stop(Reason::no_target);
    return store(reader.take_number(), command.target, target_range, Reason::target_out_of_range);
}

}  // namespace

Checked<Command> make_command(double dice, bool opposed, std::optional<double> face, std::optional<double> target) {
    if (opposed && target) return refuse(ErrorCode::contradiction, Reason::target_in_opposed_roll, "target");
    const auto pool = dice_range_of(opposed).check(dice, "dice");
    const auto dragon = face_range.check(face.value_or(face_range.from), "face");
    const auto level = target_range.check(target.value_or(target_range.from), "target");
    for (const auto* number : {&pool, &dragon, &level}) {
        if (!*number) return std::unexpected(number->error());
    }
    return Command{*pool, opposed, face ? std::optional(*dragon) : std::nullopt,
                   target ? std::optional(*level) : std::nullopt};
}

Checked<Command> parse_command(std::string_view text) {
    const auto folded = fold_text(text);
    if (!folded) return in_field(folded.error(), "text");
    Reader reader(*folded);
    Command command;
    for (const auto read : {skip_prefixes, read_pool, read_face, read_target}) {
        if (auto part = read(reader, command); !part) return std::unexpected(std::move(part.error()));
    }
    if (!reader.rest().empty() && !at_remark(reader)) return reader.stop(Reason::text_after_command);
    return command;
}

std::string write_command(const Command& command) {
    std::string text = std::to_string(command.dice) + (command.opposed ? "UR" : "UK");
    if (command.face) text += "@" + std::to_string(*command.face);
    if (command.target) text += ">=" + std::to_string(*command.target);
    return text;
}

}  // namespace haisai::utakaze
