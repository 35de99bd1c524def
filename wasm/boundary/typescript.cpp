#include "boundary/typescript.hpp"

#include <emscripten/bind.h>

#include <cctype>
#include <vector>

namespace haisai::wasm {
namespace {

using emscripten::val;

std::vector<Signature>& signatures() {
    static std::vector<Signature> all;
    return all;
}

/// "(position: PositionInput, options?: ShapeOptions): Upgrade[]"
std::string type_of(const Signature& signature, Types& types) {
    types.of_arguments = true;
    std::string parameters;
    bool may_be_absent = true;
    for (std::size_t i = signature.parameters.size(); i-- > 0;) {
        std::string name = signature.names[i + 1];
        if (name.ends_with('.')) name.pop_back();
        may_be_absent = may_be_absent && signature.parameters[i].may_be_absent();
        parameters.insert(
            0, (i > 0 ? ", " : "") + name + (may_be_absent ? "?: " : ": ") + signature.parameters[i].type(types));
    }
    types.of_arguments = false;
    return "(" + parameters + "): " + signature.result(types);
}

val describe_module() {
    Types types;
    val functions = val::object();
    for (const Signature& signature : signatures()) functions.set(signature.names[0], type_of(signature, types));
    val description = val::object();
    description.set("functions", functions);
    description.set("types", types.declared);
    return description;
}

}  // namespace

std::string Types::of_side(std::string_view name) const { return std::string(name) + (of_arguments ? "$" : ""); }

std::string Types::declare(std::string_view name, std::string definition, std::string_view cpp_name) {
    if (name.empty()) return definition;
    val declaration = val::array();
    declaration.call<void>("push", std::string(name), definition, std::string(cpp_name));
    declared.call<void>("push", declaration);
    return std::string(name);
}

std::string Types::list_of(const std::string& item) const {
    const bool needs_brackets = item.contains('|') || item.starts_with("readonly");
    return (of_arguments ? "readonly " : "") + (needs_brackets ? "(" + item + ")" : item) + "[]";
}

std::string quoted(std::string_view text) { return '"' + std::string(text) + '"'; }

std::string name_of(std::string_view cpp_name, const Layout& layout) {
    if (!layout.name.empty()) return std::string(layout.name);
    if (cpp_name.contains('<') || !layout.tag.empty()) return "";
    // Namespaces are in lower case.
    while (std::islower(cpp_name.front()) != 0) cpp_name.remove_prefix(cpp_name.find("::") + 2);
    if (cpp_name.ends_with("View")) cpp_name.remove_suffix(std::string_view("View").size());
    return cpp_name.contains(':') ? "" : std::string(cpp_name);
}

std::string doc_of(std::string_view cpp_name, std::string_view member) {
    return "/*" + std::string(cpp_name.substr(0, cpp_name.find('<'))) + (member.empty() ? "" : "::") +
           std::string(member) + "*/";
}

void add_signature(const Signature& signature) { signatures().push_back(signature); }

EMSCRIPTEN_BINDINGS(typescript) { emscripten::function("describeModule", &describe_module); }

}  // namespace haisai::wasm
