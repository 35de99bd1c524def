#pragma once

// How a struct or an enum looks in JavaScript, where that differs from how it is declared.

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace haisai::wasm {

/// Of `seven_pairs`: "sevenPairs", "seven-pairs", "seven_pairs" or "S".
enum class Spelling : std::uint8_t { usual, camel, kebab, snake, initial };

/// Each list names members as C++ does, with spaces between.
struct Layout {
    /// In TypeScript. A struct or an enum usually keeps its own, less "View"; a variant has none.
    std::string_view name;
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
    /// The TypeScript of a result's member, where its C++ type says too much or too little, as in "key:PresetKey".
    std::string_view typed;
    /// Tells the structs of a `std::variant` apart. A static member `type` does the same.
    std::string_view tag;
    std::string_view tag_key = "type";
    /// In a result, an empty `std::optional` has no key instead of null.
    bool omits_absent = false;
    /// In a result, a member that is not `required` has no key when it is null, false, "" or [].
    bool omits_empty = false;
    /// In an argument, unknown keys are passed over instead of refused.
    bool ignores_other_keys = false;
    /// An argument has the TypeScript type of a result, instead of a more lenient one.
    bool has_one_type = false;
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

/// Copies a name out of the compiler's words for a function, so that the rest of them is not shipped.
template <auto Words>
inline constexpr auto kept_name = [] {
    std::array<char, Words().size() + 1> letters{};
    Words().copy(letters.data(), Words().size());
    return letters;
}();

/// The compiler's words end in "[Value = Form::standard]", or in "[Value = (Form)7]", which gives "".
template <auto Value>
[[nodiscard]] constexpr std::string_view enumerator_words() {
    std::string_view words = __PRETTY_FUNCTION__;
    words.remove_suffix(1);
    const std::size_t before = words.find_last_of(":)");
    return words[before] == ':' ? words.substr(before + 1) : "";
}

/// The compiler's words end in "[T = haisai::mahjong::Form]".
template <class T>
[[nodiscard]] constexpr std::string_view type_words() {
    std::string_view words = __PRETTY_FUNCTION__;
    words.remove_suffix(1);
    return words.substr(words.find("= haisai::") + std::string_view("= haisai::").size());
}

/// "standard"
template <auto Value>
inline constexpr const char* enumerator_name = kept_name<enumerator_words<Value>>.data();

/// "mahjong::Form"
template <class T>
inline constexpr const char* type_name = kept_name<type_words<T>>.data();

/// Of an enum that counts from 0 without gaps.
template <class Enum, int Known = 0>
[[nodiscard]] consteval int enumerator_count() {
    if constexpr (enumerator_words<static_cast<Enum>(Known)>().empty()) {
        return Known;
    } else {
        return enumerator_count<Enum, Known + 1>();
    }
}

}  // namespace haisai::wasm
