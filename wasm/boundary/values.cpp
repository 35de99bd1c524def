#include "boundary/values.hpp"

#include <emscripten/em_js.h>

#include <algorithm>

using emscripten::EM_VAL;

// clang-format off
EM_JS_DEPS(values, "$Emval");

EM_JS(int, js_type, (EM_VAL handle), {
    const value = Emval.toValue(handle);
    if (typeof value === "string") return 1;
    if (typeof value === "number") return 2;
    if (Array.isArray(value)) return 3;
    if (Object.prototype.toString.call(value) === "[object Object]") return 4;
    if (!(value instanceof Uint8Array)) return 0;
    // A detached array looks empty, but has no slices.
    try { value.subarray(); } catch (_) { return 6; }
    return 5;
});

// Embind would read half a surrogate pair together with the character after it.
EM_JS(EM_VAL, js_start_of_text, (EM_VAL text, std::size_t length), {
    return Emval.toHandle(Emval.toValue(text).slice(0, length).toWellFormed());
});

EM_JS(EM_VAL, js_unknown_key, (EM_VAL object, EM_VAL known), {
    const keys = Emval.toValue(known);
    for (const key in Emval.toValue(object)) if (!keys.has(key)) return Emval.toHandle(key);
    return Emval.toHandle(undefined);
});

EM_JS(double, js_number_in, (EM_VAL number), { return Emval.toValue(number); });
EM_JS(EM_VAL, js_number, (double number), { return Emval.toHandle(number); });
EM_JS(EM_VAL, js_item, (EM_VAL array, std::size_t index), { return Emval.toHandle(Emval.toValue(array)[index]); });
EM_JS(void, js_push, (EM_VAL array, EM_VAL item), { Emval.toValue(array).push(Emval.toValue(item)); });
// clang-format on

namespace haisai::wasm {

JsType type_of(const val& given) { return static_cast<JsType>(js_type(given.as_handle())); }

std::size_t length_of(const val& given) {
    static const val key("length");
    return static_cast<std::size_t>(std::min(number_in(given[key]), double{SIZE_MAX}));
}

std::string start_of_text(const val& text, std::size_t length) {
    return val::take_ownership(js_start_of_text(text.as_handle(), length)).as<std::string>();
}

val unknown_key(const val& object, const val& known) {
    return val::take_ownership(js_unknown_key(object.as_handle(), known.as_handle()));
}

double number_in(const val& number) { return js_number_in(number.as_handle()); }

val write_number(double number) { return val::take_ownership(js_number(number)); }

val item_of(const val& array, std::size_t index) { return val::take_ownership(js_item(array.as_handle(), index)); }

void push(val& array, const val& item) { js_push(array.as_handle(), item.as_handle()); }

}  // namespace haisai::wasm
