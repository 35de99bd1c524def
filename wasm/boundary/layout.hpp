#pragma once

// How a struct or an enum looks in JavaScript, where that differs from how it is declared.

#include <cstdint>
#include <optional>
#include <string_view>

namespace haisai::wasm {

/// Of `seven_pairs`: "sevenPairs", "seven-pairs", "seven_pairs" or "S".
enum class Spelling : std::uint8_t { usual, camel, kebab, snake, initial };

/// Each list names members as C++ does, with spaces between.
struct Layout {
    /// Keys are usually camel, and enumerators kebab.
    Spelling spelling = Spelling::usual;
    /// In an argument, any other member may be absent and keeps its default. A struct with a `tag` and no such list
    /// requires every member that is no `std::optional`.
    std::string_view required;
    /// Structs whose members count as this one's own.
    std::string_view inlined;
    /// They don't cross.
    std::string_view hidden;
    /// As in "is_swap:swap".
    std::string_view renamed;
    /// The only numbers that a member takes, as in "tiles:14,13".
    std::string_view choices;
    /// Tells the structs of a `std::variant` apart. A static member `type` does the same.
    std::string_view tag;
    std::string_view tag_key = "type";
    /// In a result, an empty `std::optional` has no key instead of null.
    bool omits_absent = false;
    /// In a result, a member that is not `required` has no key when it is null, false, "" or [].
    bool omits_empty = false;
    /// In an argument, unknown keys are passed over instead of refused.
    bool ignores_other_keys = false;
    /// Of an enum: its first enumerator is null.
    bool first_is_null = false;
};

/// Specialise it before the type's first use.
template <class T>
inline constexpr Layout layout{};

/// What follows "`name`:" in one of a layout's lists, "" if `name` stands alone, and nothing if it isn't there.
[[nodiscard]] constexpr std::optional<std::string_view> entry_in(std::string_view list, std::string_view name) {
    while (!list.empty()) {
        const std::string_view entry = list.substr(0, list.find(' '));
        if (entry == name) return "";
        if (entry.substr(0, entry.find(':')) == name) return entry.substr(name.size() + 1);
        list.remove_prefix(entry.size() + (entry.size() < list.size() ? 1 : 0));
    }
    return std::nullopt;
}

/// From the compiler's own words for this function, which end in "[Value = Form::standard]", or in
/// "[Value = (Form)7]" for a number that has no enumerator: that gives "".
template <auto Value>
[[nodiscard]] consteval std::string_view enumerator_name() {
    std::string_view words = __PRETTY_FUNCTION__;
    words.remove_suffix(1);
    const std::size_t before = words.find_last_of(":)");
    return words[before] == ':' ? words.substr(before + 1) : "";
}

/// Of an enum that counts from 0 without gaps.
template <class Enum, int Known = 0>
[[nodiscard]] consteval int enumerator_count() {
    if constexpr (enumerator_name<static_cast<Enum>(Known)>().empty()) {
        return Known;
    } else {
        return enumerator_count<Enum, Known + 1>();
    }
}

}  // namespace haisai::wasm
