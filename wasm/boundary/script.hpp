#pragma once

// Writes the JavaScript that sends a part's arguments and receives its results. It runs in the build, and is not
// shipped.

#include <string>
#include <string_view>
#include <vector>

#include "boundary/layout.hpp"

namespace haisai::wasm {

/// JavaScript, in which `w` is package/wire/values.ts. A sender is a function that checks and writes one value, and a
/// receiver an expression that reads one.
using Code = std::string;

/// A name for `code`, which is written once however many types share it.
[[nodiscard]] Code define(const Code& code);

[[nodiscard]] Code quoted(std::string_view text);
[[nodiscard]] Code joined(const std::vector<Code>& items);
[[nodiscard]] Code call(std::string_view function, const std::vector<Code>& arguments);

/// An array of `names`, by the layout of their enum.
[[nodiscard]] Code enumerators(const std::vector<std::string_view>& names, const Layout& of_enum);
[[nodiscard]] Code list_receiver(const Code& item);
/// Reads which of `alternatives` follows.
[[nodiscard]] Code variant_receiver(const std::vector<Code>& alternatives);

/// The members of a struct, as they are added in turn.
struct Members {
    std::vector<Code> entries;
    /// Of an argument `v`: how each member is read.
    std::vector<Code> lookups;
    std::vector<Code> required_keys;
    bool any_optional = false;

    void add_sender(std::string_view name, const Layout& owner, const Code& sender, bool is_optional);
    void add_receiver(std::string_view name, const Layout& owner, const Code& receiver, bool is_optional);
    void add_inlined(const Members& inner);
    [[nodiscard]] Code sender(const Layout& owner) const;
    [[nodiscard]] Code receiver(const Layout& owner) const;
};

/// `arguments` are pairs of a name and a sender.
void add_function(std::string_view area, int index, std::string_view name, const std::vector<Code>& arguments,
                  const Code& result);

}  // namespace haisai::wasm
