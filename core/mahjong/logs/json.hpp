#pragma once

// JSON as the readers need it. Boost.JSON parses and writes it; json.cpp alone includes that, since it is slow to
// compile.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace haisai::mahjong {

/// Asking a value for what it doesn't have gives null or nothing, so a reader checks only the end of each path.
class Json {
public:
    using Array = std::vector<Json>;
    struct Member;
    using Object = std::vector<Member>;
    using Value = std::variant<std::monostate, bool, double, std::string, Array, Object>;

    Json(bool flag);
    Json(int number);
    Json(double number);
    Json(std::string text);
    Json(std::string_view text);
    Json(const char* text);
    Json(Array items);
    Json(Object members);
    // Defined where `Member` is complete.
    Json();
    Json(const Json& other);
    Json(Json&& other) noexcept;
    Json& operator=(const Json& other);
    Json& operator=(Json&& other) noexcept;
    ~Json();

    [[nodiscard]] const Json& operator[](std::string_view key) const;
    [[nodiscard]] const Json& at(std::size_t index) const;
    [[nodiscard]] std::span<const Json> items() const;
    [[nodiscard]] std::string_view text() const;
    /// A whole number from `min` to `max`.
    [[nodiscard]] std::optional<int> integer(int min, int max) const;
    [[nodiscard]] std::optional<bool> flag() const;
    [[nodiscard]] bool is_null() const { return std::holds_alternative<std::monostate>(value_); }
    [[nodiscard]] bool is_text() const { return std::holds_alternative<std::string>(value_); }
    [[nodiscard]] bool is_array() const { return std::holds_alternative<Array>(value_); }
    /// False for an array or object within which the text ended or broke. It holds what came before that.
    [[nodiscard]] bool is_whole() const { return is_whole_; }
    [[nodiscard]] const Value& value() const { return value_; }

private:
    friend class JsonBuilder;

    Value value_;
    bool is_whole_ = true;
};

struct Json::Member {
    std::string key;
    Json value;
};

/// An array of what `convert` makes of each item.
template <class Range, class Convert>
[[nodiscard]] Json::Array json_array(const Range& range, const Convert& convert) {
    Json::Array items;
    for (const auto& item : range) items.emplace_back(convert(item));
    return items;
}

template <class Range>
[[nodiscard]] Json::Array json_array(const Range& range) {
    return json_array(range, [](const auto& item) { return item; });
}

/// More values than this in one document would cost too much memory. A long game has a tenth of them.
inline constexpr int max_json_values = 1'000'000;

struct ParsedJson {
    enum class End : std::uint8_t { whole, cut_short, broken, too_large };

    Json value;
    End end;
    /// The bytes that it took, with the white space after it.
    std::size_t length;
};

/// The first value of `text`, as far as it can be read.
[[nodiscard]] ParsedJson parse_json(std::string_view text);

/// On one line.
[[nodiscard]] std::string write_json(const Json& json);

}  // namespace haisai::mahjong
