#include "boundary/reader.hpp"

#include <ranges>

namespace haisai::wasm {
namespace {

constexpr std::size_t most_items = 100'000;
/// Far past the core's limit, so the cut text is still refused, but a huge one is never copied.
constexpr std::size_t longest_text = 65'536;

}  // namespace

bool Reader::flag(const val& given, bool& flag) {
    flag = given.isTrue();
    return flag || given.isFalse() || refuse(Reason::wrong_type, "boolean");
}

bool Reader::number(const val& given, double& number) {
    if (!given.isNumber()) return refuse(Reason::wrong_type, "a number");
    number = number_in(given);
    return true;
}

bool Reader::whole(const val& given, std::int64_t min, std::int64_t max, std::int64_t& number) {
    double any = 0;
    if (!this->number(given, any)) return false;
    auto checked = whole_number(any, min, max, "");
    if (!checked) return refuse(std::move(checked.error()));
    number = *checked;
    return true;
}

bool Reader::number_among(const val& given, std::string_view choices) {
    std::string expected;
    for (const auto choice : std::views::split(choices, ',')) {
        const std::string digits(choice.begin(), choice.end());
        if (given.isNumber() && given == val(digits)) return true;
        expected += (expected.empty() ? "(" : " | ") + digits;
    }
    // Five players is a number out of range; "five" players is a bad argument.
    return refuse(Reason::no_such_choice, expected + ")",
                  given.isNumber() ? ErrorCode::out_of_range : ErrorCode::bad_argument);
}

bool Reader::text(const val& given, std::string& text) {
    if (!given.isString()) return refuse(Reason::wrong_type, "string");
    text = start_of_text(given, longest_text);
    return take_room(text.size());
}

bool Reader::tiles(const val& given, std::string& text) {
    if (type_of(given) != JsType::array) return this->text(given, text);
    text.clear();
    const std::size_t count = length_of(given);
    for (std::size_t i = 0; i < count && text.size() < longest_text; ++i) {
        std::string tile;
        if (!this->text(item_of(given, i), tile)) return refused_within(i);
        text += (i > 0 ? " " : "") + tile;
    }
    return true;
}

bool Reader::bytes(const val& given) {
    const JsType type = type_of(given);
    if (type == JsType::detached) return refuse(Reason::detached_array, "");
    return type == JsType::bytes || refuse(Reason::wrong_type, "Uint8Array");
}

bool Reader::file(const val& given, std::string& bytes) {
    if (!given.isString() && !this->bytes(given)) return false;
    const std::size_t length = length_of(given);
    if (!take_room(length)) return false;
    bytes = given.isString() ? start_of_text(given, length) : given.as<std::string>();
    return true;
}

bool Reader::list(const val& given, std::size_t least, std::size_t most, std::size_t item_bytes, std::size_t& size) {
    if (type_of(given) != JsType::array) return refuse(Reason::wrong_type, "Array");
    size = length_of(given);
    if (size < least || size > most) {
        return refuse(Reason::wrong_length, (least == most ? "" : std::to_string(least) + "–") + std::to_string(most));
    }
    return take_room(size > most_items ? any_size : size * item_bytes);
}

bool Reader::object(const val& given) {
    return type_of(given) == JsType::object || refuse(Reason::wrong_type, "an object");
}

bool Reader::only_keys(const val& object, const val& known) {
    const val key = unknown_key(object, known);
    if (key.isUndefined()) return true;
    refuse(Reason::unknown_key, "never");
    return refused_within(start_of_text(key, longest_text));
}

bool Reader::refuse(InputError error) {
    error_ = std::move(error);
    path_ = error_.field.empty() ? "" : "." + error_.field;
    return false;
}

bool Reader::refuse(Reason reason, std::string expected, ErrorCode code) {
    is_named_in_wording_ = true;
    return refuse(haisai::refuse(code, reason, "", {{"expected", std::move(expected)}}).error());
}

bool Reader::refused_within(std::string_view key) {
    path_.insert(0, "." + std::string(key));
    return false;
}

bool Reader::refused_within(std::size_t index) {
    path_.insert(0, "[" + std::to_string(index) + "]");
    return false;
}

InputError Reader::refusal(std::string_view argument) {
    if (argument.ends_with('.')) {
        error_.field = std::string(argument.substr(0, argument.size() - 1)) + path_;
    } else {
        error_.field = path_.starts_with('.') ? path_.substr(1) : std::string(argument) + path_;
    }
    if (is_named_in_wording_) error_.params.insert(error_.params.begin(), {"name", error_.field});
    return std::move(error_);
}

bool Reader::take_room(std::size_t bytes) {
    if (bytes > room_) return refuse(Reason::argument_too_large, "", ErrorCode::too_long);
    room_ -= bytes;
    return true;
}

}  // namespace haisai::wasm
