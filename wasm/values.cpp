#include "values.hpp"

#include <array>
#include <variant>

namespace haisai::wasm {

std::string read_text(const val& text) { return text.isUndefined() ? std::string() : text.as<std::string>(); }

Checked<Random> read_random(const val& options) {
    return whole_number(options["seed"].as<double>(), 0, max_seed, "seed").transform([](auto seed) {
        return Random(seed);
    });
}

Field::Field(const char* name, bool given) : key(name), value(given) {}
Field::Field(const char* name, int given) : key(name), value(given) {}
Field::Field(const char* name, double given) : key(name), value(given) {}
Field::Field(const char* name, std::string_view given) : key(name), value(std::string(given)) {}

val object(std::initializer_list<Field> fields) {
    val made = val::object();
    for (const Field& field : fields) made.set(field.key, field.value);
    return made;
}

void append(const val& list, const val& item) { list.call<void>("push", item); }

val big_integer(const std::string& digits) { return val::global("BigInt")(digits); }

val refusal(const InputError& error) {
    constexpr std::array codes{"syntax",        "too-many-copies", "bad-call", "tile-count",
                               "contradiction", "out-of-range",    "too-long", "illegal-move"};
    val params = val::object();
    for (const ErrorParam& param : error.params) {
        params.set(param.name, std::visit([](const auto& value) { return val(value); }, param.value));
    }
    return object({{"refusal", object({{"code", codes[static_cast<int>(error.code)]},
                                       {"reason", error.reason},
                                       {"params", params},
                                       {"field", error.field},
                                       {"at", error.at ? val(*error.at) : val::undefined()}})}});
}

}  // namespace haisai::wasm
