#include "boundary/script.hpp"

#include <algorithm>
#include <cctype>

#include "boundary/convert.hpp"

namespace haisai::wasm {
namespace {

/// Made on first use: a global's constructor would be shipped.
struct Script {
    std::vector<Code> definitions;
    std::vector<Code> functions;
    Code whole;

    static Script& current() {
        static Script script;
        return script;
    }
};

Code name_of_definition(std::size_t index) { return "d" + std::to_string(index); }

std::string spelled(std::string_view name, Spelling spelling) {
    if (spelling == Spelling::initial) return {static_cast<char>(std::toupper(name.front()))};
    std::string written;
    for (std::size_t i = 0; i < name.size(); ++i) {
        if (name[i] != '_' || spelling == Spelling::snake) {
            written += name[i];
        } else if (i + 1 < name.size()) {
            written += spelling == Spelling::kebab ? '-' : static_cast<char>(std::toupper(name[++i]));
        }
    }
    return written;
}

Code api_name(std::string_view name, const Layout& owner, Spelling usual) {
    if (const auto renamed = entry_in(owner.renamed, name)) return quoted(*renamed);
    return quoted(spelled(name, owner.spelling == Spelling::usual ? usual : owner.spelling));
}

}  // namespace

Code define(const Code& code) {
    auto& definitions = Script::current().definitions;
    const std::size_t index = std::ranges::find(definitions, code) - definitions.begin();
    if (index == definitions.size()) definitions.push_back(code);
    return name_of_definition(index);
}

Code quoted(std::string_view text) { return '"' + Code(text) + '"'; }

Code joined(const std::vector<Code>& items) {
    Code all;
    for (const Code& item : items) all += (all.empty() ? "" : ", ") + item;
    return all;
}

Code call(std::string_view function, const std::vector<Code>& arguments) {
    return define(Code(function) + "(" + joined(arguments) + ")");
}

Code enumerators(const std::vector<std::string_view>& names, const Layout& of_enum) {
    std::vector<Code> values;
    values.reserve(names.size());
    for (const std::string_view name : names) {
        values.push_back(values.empty() && of_enum.first_is_null ? "null" : api_name(name, of_enum, Spelling::kebab));
    }
    return define("[" + joined(values) + "]");
}

// Each type has a loop and an object literal of its own, which a JavaScript engine compiles for that one shape.
Code list_receiver(const Code& item) {
    return define("() => { const items = new Array(w.int()); for (let i = 0; i < items.length; i++) items[i] = " +
                  item + "; return items; }") +
           "()";
}

Code variant_receiver(const std::vector<Code>& alternatives) {
    Code cases;
    for (std::size_t i = 0; i < alternatives.size(); ++i) {
        cases += "case " + std::to_string(i) + ": return " + alternatives[i] + "; ";
    }
    return define("() => { switch (w.int()) { " + cases + "} }") + "()";
}

void Members::add_sender(std::string_view name, const Layout& owner, const Code& sender, bool is_optional) {
    const bool is_required =
        owner.required.empty() ? !owner.tag.empty() && !is_optional : entry_in(owner.required, name).has_value();
    const auto choices = entry_in(owner.choices, name);
    lookups.push_back("v[" + api_name(name, owner, Spelling::camel) + "]");
    entries.push_back("[" +
                      joined({api_name(name, owner, Spelling::camel),
                              choices ? call("w.numberAmong", {"[" + Code(*choices) + "]"}) : sender,
                              is_required ? "true" : "false"}) +
                      "]");
}

void Members::add_receiver(std::string_view name, const Layout& owner, const Code& receiver, bool is_optional) {
    entries.push_back(api_name(name, owner, Spelling::camel) + ": " + receiver);
    any_optional |= is_optional;
    if (entry_in(owner.required, name)) required_keys.push_back(api_name(name, owner, Spelling::camel));
}

void Members::add_inlined(const Members& inner) {
    entries.insert(entries.end(), inner.entries.begin(), inner.entries.end());
    lookups.insert(lookups.end(), inner.lookups.begin(), inner.lookups.end());
    any_optional |= inner.any_optional;
}

Code Members::sender(const Layout& owner) const {
    const Code other_keys = owner.tag.empty() ? "[]" : "[" + quoted(owner.tag_key) + "]";
    return call("w.record", {"[" + joined(entries) + "]", owner.ignores_other_keys ? "null" : other_keys,
                             "(v) => [" + joined(lookups) + "]"});
}

Code Members::receiver(const Layout& owner) const {
    const Code tag = owner.tag.empty() ? "" : quoted(owner.tag_key) + ": " + quoted(owner.tag) + ", ";
    Code object = "({ " + tag + joined(entries) + " })";
    if (owner.omits_absent && any_optional) object = "w.withoutNulls" + object;
    if (owner.omits_empty) object = "w.withoutEmpty(" + object + ", " + define("[" + joined(required_keys) + "]") + ")";
    return define("() => " + object) + "()";
}

void add_function(std::string_view area, int index, std::string_view name, const std::vector<Code>& arguments,
                  const Code& result) {
    Script::current().functions.push_back(
        "\n  [" + joined({quoted(name), quoted(area), std::to_string(index), "[" + joined(arguments) + "]"}) +
        ", () => " + result + "]");
}

/// The module for the areas that have been described, as a C string.
extern "C" const char* finish_script() {
    Script& script = Script::current();
    const Code refusal = Convert<InputError>::receiver();
    script.whole = "// Generated from the structs in wasm/ and core/.\nimport * as w from \"../wire/values.js\";\n";
    for (std::size_t i = 0; i < script.definitions.size(); ++i) {
        script.whole += "const " + name_of_definition(i) + " = " + script.definitions[i] + ";\n";
    }
    script.whole += "export const refusal: import(\"../wire/call.js\").Script[\"refusal\"] = () => " + refusal + ";\n";
    script.whole += "export const functions: import(\"../wire/call.js\").Script[\"functions\"] = [" +
                    joined(script.functions) + "];\n";
    return script.whole.c_str();
}

}  // namespace haisai::wasm
