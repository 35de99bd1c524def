#include "boundary/convert.hpp"

namespace haisai::wasm {

struct Refusal {
    ErrorCode code;
    /// A stable key for the exact cause.
    std::string_view reason;
    /// The values that the cause's wording needs.
    Dictionary<decltype(ErrorParam::value)> params;
    /// Which argument, such as `opponents[1].river`.
    std::string_view field;
    /// Where in that argument's text, in UTF-16 units.
    std::optional<int> at;
};
template <>
constexpr Layout layout<Refusal>{.typed = "reason:Reason", .omits_absent = true};

val Convert<InputError>::write(const InputError& error) {
    const auto params = mapped(error.params, [](const ErrorParam& each) { return std::pair(each.name, each.value); });
    val refusal = wasm::write(Refusal{error.code, error.reason, {params}, error.field, error.at});
    if (!error.at) refusal.set("at", val::undefined());
    return refusal;
}

std::string Convert<InputError>::type(Types& types) {
    std::ignore = Convert<Reason>::type(types);
    return Convert<Refusal>::type(types);
}

std::string Convert<Reason>::type(Types& types) {
    std::vector<std::string> keys(enumerator_count<Reason>());
    for (std::size_t i = 0; i < keys.size(); ++i) keys[i] = key_of(static_cast<Reason>(i));
    return types.declare("Reason", Strings(std::move(keys)).type());
}

bool Convert<std::string>::takes(const val& given) {
    return given.isString() || (type_of(given) == JsType::array && !item_of(given, 0).isUndefined());
}

std::string Convert<std::string>::type(Types& types) {
    return types.of_arguments ? types.declare("Tiles", "string | readonly Tile[]") : "string";
}

}  // namespace haisai::wasm
