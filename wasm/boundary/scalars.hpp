#pragma once

// Numbers and texts that say more than `double` and `std::string` do.

#include <cstdint>
#include <string>

#include "boundary/convert.hpp"
#include "common/random.hpp"

namespace haisai::wasm {

/// An argument that is refused unless it is a whole number from `Min` to `Max`.
template <std::int64_t Min, std::int64_t Max>
struct Whole {
    std::int64_t value = Min;
};
using Seed = Whole<0, max_seed>;

template <std::int64_t Min, std::int64_t Max>
struct Convert<Whole<Min, Max>> : Convert<double> {
    static bool read(Reader& in, const val& given, Whole<Min, Max>& whole) {
        return in.whole(given, Min, Max, whole.value);
    }
};

/// An argument that is a string, and never an array of tiles.
struct Text {
    std::string utf8;
};

template <>
struct Convert<Text> : Convert<std::string_view> {
    static bool read(Reader& in, const val& given, Text& text) { return in.text(given, text.utf8); }
};

/// An argument that is a `Uint8Array`, or a string of any length, which comes as UTF-8.
struct File {
    std::string data;
};

template <>
struct Convert<File> {
    static bool read(Reader& in, const val& given, File& file) { return in.file(given, file.data); }
    static std::string type(Types& /*types*/) { return "string | Uint8Array"; }
};

/// A `Uint8Array` in an argument and an `Int8Array` in a result. It stays in JavaScript, so it may have any size.
struct Bytes {
    val array;
};

template <>
struct Convert<Bytes> {
    static bool read(Reader& in, const val& given, Bytes& bytes) { return in.bytes(bytes.array = given); }
    static const val& write(const Bytes& bytes) { return bytes.array; }
    static std::string type(Types& types) { return types.of_arguments ? "Uint8Array" : "Int8Array"; }
};

/// A result that is a `bigint`.
struct BigInteger {
    /// As JavaScript writes one: "255" or "0xff".
    std::string digits;
};

template <>
struct Convert<BigInteger> {
    static val write(const BigInteger& number) {
        static const val big_int = val::global("BigInt");
        return big_int(number.digits);
    }
    static std::string type(Types& /*types*/) { return "bigint"; }
};

}  // namespace haisai::wasm
