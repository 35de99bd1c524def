#include "common/input_error.hpp"

#include <array>
#include <cassert>
#include <cmath>

namespace haisai {

std::string_view key_of(Reason reason) {
    static constexpr auto keys = std::to_array<const char*>({
#include "reason_keys.inc"
    });
    assert(static_cast<std::size_t>(reason) < keys.size());
    return keys[static_cast<int>(reason)];
}

std::unexpected<InputError> refuse(ErrorCode code, Reason reason, std::string_view field,
                                   std::vector<ErrorParam> params, std::optional<int> at) {
    return std::unexpected(InputError{code, std::string(key_of(reason)), std::move(params), std::string(field), at});
}

std::unexpected<InputError> in_field(InputError error, std::string_view field) {
    error.field = field;
    return std::unexpected(std::move(error));
}

Checked<std::int64_t> whole_number(double value, std::int64_t min, std::int64_t max, std::string_view field) {
    const auto low = static_cast<double>(min);
    const auto high = static_cast<double>(max);
    if (value >= low && value <= high && value == std::floor(value)) return static_cast<std::int64_t>(value);
    return refuse(ErrorCode::out_of_range, Reason::number_out_of_range, field,
                  {{"value", value}, {"min", low}, {"max", high}});
}

}  // namespace haisai
