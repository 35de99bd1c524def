#pragma once

#include <cstdint>
#include <expected>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "common/reason.hpp"

namespace haisai {

enum class ErrorCode {
    syntax,
    too_many_copies,
    bad_call,
    tile_count,
    contradiction,
    out_of_range,
    too_long,
    illegal_move,
    bad_argument
};

struct ErrorParam {
    std::string name;
    std::variant<double, std::string> value;

    template <class Number>
        requires std::is_arithmetic_v<Number>
    ErrorParam(std::string_view key, Number number) : name(key), value(static_cast<double>(number)) {}
    ErrorParam(std::string_view key, std::string text) : name(key), value(std::move(text)) {}
};

/// Why an input was refused. It holds no sentence: each language words `reason` with its `params`.
struct InputError {
    ErrorCode code;
    /// The `key_of` a `Reason`.
    std::string reason;
    std::vector<ErrorParam> params;
    /// Which argument, such as "opponents[1].river".
    std::string field;
    /// Where in that argument's text, in UTF-16 units.
    std::optional<int> at;
};

template <class T>
using Checked = std::expected<T, InputError>;

[[nodiscard]] std::unexpected<InputError> refuse(ErrorCode code, Reason reason, std::string_view field = {},
                                                 std::vector<ErrorParam> params = {}, std::optional<int> at = {});

/// Passes on the error of a reader that didn't know which argument it was reading.
[[nodiscard]] std::unexpected<InputError> in_field(InputError error, std::string_view field);

/// Numbers arrive as doubles, so that 2.5 and NaN are refused here instead of being truncated on the way.
[[nodiscard]] Checked<std::int64_t> whole_number(double value, std::int64_t min, std::int64_t max,
                                                 std::string_view field);

}  // namespace haisai
