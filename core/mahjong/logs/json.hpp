#pragma once

// A view of Boost.JSON's values for the readers: nothing in it throws, and it knows where a text broke off.

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace boost::json {
class value;  // NOLINT(readability-identifier-naming): Boost's name.
}

namespace haisai::mahjong {

/// Asking a value for what it doesn't have gives null or nothing, so a reader checks only the end of each path.
class Json {
public:
    Json() = default;
    /// The text broke off `open` levels deep within `value`.
    Json(const boost::json::value* value, int open) : value_(value), open_(open) {}

    [[nodiscard]] Json operator[](std::string_view key) const;
    [[nodiscard]] Json at(std::size_t index) const;
    /// Of an array; 0 for anything else.
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] std::vector<Json> items() const;
    [[nodiscard]] std::string_view text() const;
    [[nodiscard]] std::optional<double> number() const;
    /// A whole number from `min` to `max`.
    [[nodiscard]] std::optional<int> integer(int min, int max) const;
    [[nodiscard]] std::optional<bool> flag() const;
    [[nodiscard]] bool is_null() const;
    [[nodiscard]] bool is_text() const;
    [[nodiscard]] bool is_array() const;
    /// False for an array or object within which the text ended or broke. It holds what came before that.
    [[nodiscard]] bool is_whole() const { return open_ <= 0; }

private:
    const boost::json::value* value_ = nullptr;
    int open_ = 0;
};

/// The first value of a text, as far as it can be read.
class JsonDocument {
public:
    enum class End : std::uint8_t { whole, cut_short, broken };

    explicit JsonDocument(std::string_view text);

    /// Valid while the document lives.
    [[nodiscard]] Json root() const { return {value_.get(), open_}; }
    [[nodiscard]] End end() const { return end_; }
    /// The bytes that it took, with the white space after it.
    [[nodiscard]] std::size_t length() const { return length_; }

private:
    std::shared_ptr<const boost::json::value> value_;
    int open_ = 0;
    End end_ = End::whole;
    std::size_t length_ = 0;
};

}  // namespace haisai::mahjong
