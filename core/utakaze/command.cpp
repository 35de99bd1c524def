#include "utakaze/command.hpp"

#include <algorithm>
#include <utility>

#include "common/text.hpp"

namespace haisai::utakaze {
namespace {

constexpr Range dice_range_of(bool opposed) { return opposed ? opposed_dice_range : dice_range; }

/// A word, in Latin letters or Japanese. A digit or a sign might be a mistyped part of the command, so it is refused.
constexpr bool starts_remark(char32_t c) {
    return (to_lower(c) >= U'a' && to_lower(c) <= U'z') || (c >= U'「' && c <= 0x9FFF) || (c >= U'ｦ' && c <= U'ﾝ');
}

/// A run of digits, kept as written for a refusal to quote.
struct Number {
    std::u32string_view digits;
    int at;

    template <class Field>
    [[nodiscard]] Checked<void> store(Field& field, Range range, Reason reason) const {
        int value = 0;
        for (const char32_t c : digits) value = std::min(10 * value + static_cast<int>(c - U'0'), range.to + 1);
        if (value >= range.from && value <= range.to) {
            field = value;
            return {};
        }
        return refuse(ErrorCode::out_of_range, reason, "text",
                      {{"text", to_utf8(digits)}, {"min", range.from}, {"max", range.to}}, at);
    }
};

/// Always stands on a character other than a space, or at the end.
class Reader {
public:
    explicit Reader(const FoldedText& text) : text_(text) { skip_spaces(); }

    [[nodiscard]] bool at_end() const { return next_ == text_.chars.size(); }
    [[nodiscard]] int at() const { return text_.offsets[next_]; }
    [[nodiscard]] bool at_remark() const {
        return !at_end() && next_ > 0 && text_.chars[next_ - 1] == U' ' && starts_remark(text_.chars[next_]);
    }

    /// Takes the next character if it is one of `choices`, which are in lower case.
    bool take(std::u32string_view choices) {
        if (at_end() || !choices.contains(to_lower(text_.chars[next_]))) return false;
        ++next_;
        skip_spaces();
        return true;
    }

    std::optional<Number> take_number() {
        const std::size_t start = next_;
        while (!at_end() && is_digit(text_.chars[next_])) ++next_;
        if (next_ == start) return std::nullopt;
        const Number number{std::u32string_view(text_.chars).substr(start, next_ - start), text_.offsets[start]};
        skip_spaces();
        return number;
    }

    /// Refuses the text here, naming the character that stands here.
    [[nodiscard]] std::unexpected<InputError> stop(Reason reason) const {
        const std::string found = to_utf8(std::u32string_view(text_.chars).substr(next_, 1));
        return refuse(ErrorCode::syntax, reason, "text", {{"text", found}}, at());
    }

private:
    void skip_spaces() {
        while (!at_end() && text_.chars[next_] == U' ') ++next_;
    }

    const FoldedText& text_;
    std::size_t next_ = 0;
};

/// The dice and UK, UR or UO.
Checked<void> read_pool(Reader& reader, Command& command) {
    reader.take(U"s");
    const auto dice = reader.take_number();
    if (!reader.take(U"u")) return reader.stop(Reason::no_dice_command);
    command.opposed = reader.take(U"ro");
    if (!command.opposed && !reader.take(U"k")) return reader.stop(Reason::no_dice_command);
    if (!dice) return {};
    const auto reason = command.opposed ? Reason::opposed_dice_out_of_range : Reason::dice_out_of_range;
    return dice->store(command.dice, dice_range_of(command.opposed), reason);
}

Checked<void> read_face(Reader& reader, Command& command) {
    const bool announced = reader.take(U"@");
    const auto face = reader.take_number();
    if (face) return face->store(command.face, face_range, Reason::face_out_of_range);
    if (announced) return reader.stop(Reason::no_dragon_face);
    return {};
}

Checked<void> read_target(Reader& reader, Command& command) {
    const int start = reader.at();
    // Japanese input methods turn >= into ≧.
    if (!reader.take(U"≧≥")) {
        const bool greater = reader.take(U">");
        if (!greater && !reader.take(U"<=≦≤")) return {};
        if (!greater || !reader.take(U"=")) return refuse(ErrorCode::syntax, Reason::not_at_least, "text", {}, start);
    }
    if (command.opposed) return refuse(ErrorCode::contradiction, Reason::target_in_opposed_roll, "text", {}, start);
    const auto target = reader.take_number();
    if (!target) return reader.stop(Reason::no_target);
    return target->store(command.target, target_range, Reason::target_out_of_range);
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
    for (const auto read : {read_pool, read_face, read_target}) {
        if (auto part = read(reader, command); !part) return std::unexpected(std::move(part.error()));
    }
    if (!reader.at_end() && !reader.at_remark()) return reader.stop(Reason::text_after_command);
    return command;
}

std::string write_command(const Command& command) {
    std::string text = std::to_string(command.dice) + (command.opposed ? "UR" : "UK");
    if (command.face) text += "@" + std::to_string(*command.face);
    if (command.target) text += ">=" + std::to_string(*command.target);
    return text;
}

}  // namespace haisai::utakaze
