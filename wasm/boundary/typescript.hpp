#pragma once

// Each module describes its functions in TypeScript. The build asks it, and tools/steps/generate.mjs writes the file.

#include <emscripten/val.h>

#include <span>
#include <string>
#include <string_view>

#include "boundary/layout.hpp"

namespace haisai::wasm {

/// Collects the named types that the functions use.
struct Types {
    /// An argument may leave keys out that a result always has, so a struct has a type for each side.
    bool of_arguments = false;
    /// An array of [name, definition, C++ name].
    emscripten::val declared = emscripten::val::array();

    /// The side from which a type with this layout is described.
    [[nodiscard]] Types within(const Layout& layout) const { return {of_arguments && !layout.has_one_type, declared}; }
    /// Marks an argument's type with "$". It becomes "Input" if a result has the same name, and else nothing.
    [[nodiscard]] std::string of_side(std::string_view name) const;
    /// Returns what stands for the type: its name, or without one its definition.
    std::string declare(std::string_view name, std::string definition, std::string_view cpp_name = "");
    [[nodiscard]] std::string list_of(const std::string& item) const;
};

inline constexpr std::string_view or_null = " | null";

[[nodiscard]] std::string quoted(std::string_view text);

/// None for a template, a nested type or a variant's alternative, unless the layout gives one.
[[nodiscard]] std::string name_of(std::string_view cpp_name, const Layout& layout);

/// Where the build puts the `///` comment of a struct, or of its member.
[[nodiscard]] std::string doc_of(std::string_view cpp_name, std::string_view member = "");

struct Parameter {
    std::string (*type)(Types&);
    bool (*may_be_absent)();
};

/// `names` has the function's, and then each parameter's.
struct Signature {
    std::span<const char* const> names;
    std::span<const Parameter> parameters;
    std::string (*result)(Types&);
};

void add_signature(const Signature& signature);

}  // namespace haisai::wasm
