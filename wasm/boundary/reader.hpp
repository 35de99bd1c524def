#pragma once

// Checks the type and the size of each value in an argument, and keeps the path to the first bad one.

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>

#include "boundary/values.hpp"
#include "common/input_error.hpp"

namespace haisai::wasm {

/// Each function returns false once it has refused the value.
class Reader {
public:
    static constexpr std::size_t any_size = std::numeric_limits<std::size_t>::max();

    bool flag(const val& given, bool& flag);
    /// Lets NaN and 2.5 through, for the core to refuse as out of range.
    bool number(const val& given, double& number);
    bool whole(const val& given, std::int64_t min, std::int64_t max, std::int64_t& number);
    /// `choices` is as in "14,13".
    bool number_among(const val& given, std::string_view choices);
    bool text(const val& given, std::string& text);
    /// A string, or an array of strings, which are joined by spaces.
    bool tiles(const val& given, std::string& text);
    bool bytes(const val& given);
    /// A Uint8Array, or a string of any length.
    bool file(const val& given, std::string& bytes);
    bool list(const val& given, std::size_t least, std::size_t most, std::size_t item_bytes, std::size_t& size);
    bool object(const val& given);
    /// `known` is a JavaScript Set.
    bool only_keys(const val& object, const val& known);

    bool refuse(InputError error);
    /// For a value that is not what its type says. `expected` is for the wording.
    bool refuse(Reason reason, std::string expected, ErrorCode code = ErrorCode::bad_argument);
    /// The refused value lay under this key, or at this index.
    bool refused_within(std::string_view key);
    bool refused_within(std::size_t index);

    /// Its `field` is the path within the argument, and starts with the argument's name only if that ends in a dot.
    [[nodiscard]] InputError refusal(std::string_view argument);

private:
    bool take_room(std::size_t bytes);

    InputError error_{};
    /// As in ".rules.redFives" or "[1].tile".
    std::string path_;
    bool is_named_in_wording_ = false;
    /// Past every limit of the core, and well within a module's memory.
    std::size_t room_ = std::size_t{1} << 25;
};

}  // namespace haisai::wasm
