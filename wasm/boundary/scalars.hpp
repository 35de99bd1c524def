#pragma once

// Numbers and texts that say more than `double` and `std::string` do.

#include <cstdint>
#include <string>
#include <string_view>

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
    static void read(Reader& in, Whole<Min, Max>& whole) { whole.value = in.whole(Min, Max); }
};

/// An argument that is a string, and never an array of tiles.
struct Text {
    std::string_view utf8;
};

template <>
struct Convert<Text> {
    static void read(Reader& in, Text& text) { text.utf8 = in.bytes(); }
    static Code sender() { return "w.sendText"; }
};

/// An argument that is a `Uint8Array`.
struct Bytes {
    std::string_view data;
};

template <>
struct Convert<Bytes> {
    static void read(Reader& in, Bytes& bytes) { bytes.data = in.bytes(); }
    static Code sender() { return "w.sendBytes"; }
};

/// An argument that is a `Uint8Array`, or a string of any length, which comes as UTF-8.
struct File {
    std::string_view data;
};

template <>
struct Convert<File> {
    static void read(Reader& in, File& file) { file.data = in.bytes(); }
    static Code sender() { return "w.sendFile"; }
};

/// A result that is an `Int8Array`.
struct SmallNumbers {
    std::vector<std::int8_t> values;
};

template <>
struct Convert<SmallNumbers> {
    static void write(Writer& out, const SmallNumbers& numbers) {
        out.text({reinterpret_cast<const char*>(numbers.values.data()), numbers.values.size()});
    }
    static Code receiver() { return "w.int8Array()"; }
};

/// A result that is a `bigint`.
struct BigInteger {
    /// As JavaScript writes one: "255" or "0xff".
    std::string digits;
};

template <>
struct Convert<BigInteger> {
    static void write(Writer& out, const BigInteger& number) { out.text(number.digits); }
    static Code receiver() { return "BigInt(w.text())"; }
};

}  // namespace haisai::wasm
