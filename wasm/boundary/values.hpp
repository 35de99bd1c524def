#pragma once

// What Embind's `val` can't do, or does only by several calls into JavaScript.

#include <emscripten/val.h>

#include <cstdint>
#include <string>

namespace haisai::wasm {

using emscripten::val;

/// Neither an array nor a Map is an `object`. The bytes of a `detached` Uint8Array have been transferred.
enum class JsType : std::uint8_t { other, string, number, array, object, bytes, detached };

[[nodiscard]] JsType type_of(const val& given);
[[nodiscard]] std::size_t length_of(const val& given);
/// At most `length` UTF-16 units, as UTF-8.
[[nodiscard]] std::string start_of_text(const val& text, std::size_t length);
/// The first key that the Set `known` lacks, or undefined.
[[nodiscard]] val unknown_key(const val& object, const val& known);
[[nodiscard]] double number_in(const val& number);
[[nodiscard]] val write_number(double number);
[[nodiscard]] val item_of(const val& array, std::size_t index);
void push(val& array, const val& item);

}  // namespace haisai::wasm
