#pragma once

// The C++ end of a call; package/wire/ is the other. Values cross without their names, in the order of their
// members, since both ends are made from the same structs.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "common/input_error.hpp"

namespace haisai::wasm {

/// Reads the arguments, whose types and keys JavaScript has checked.
class Reader {
public:
    explicit Reader(std::string_view bytes) : bytes_(bytes) {}

    [[nodiscard]] double number();
    [[nodiscard]] std::size_t count() { return static_cast<std::size_t>(number()); }
    /// Refuses any other number, and gives `min` for it.
    [[nodiscard]] std::int64_t whole(std::int64_t min, std::int64_t max);
    /// Valid until the call returns.
    [[nodiscard]] std::string_view bytes();

    /// How many bytes have been read.
    [[nodiscard]] std::size_t place() const { return place_; }
    [[nodiscard]] std::string_view read_since(std::size_t start) const { return bytes_.substr(start, place_ - start); }

    struct Refusal {
        InputError error;
        /// Where the refused value starts, from which JavaScript finds its path.
        std::size_t start;
    };
    /// Keeps the first refusal. Reading goes on, and its results no longer matter.
    void refuse(InputError error, std::size_t start);
    [[nodiscard]] const std::optional<Refusal>& refusal() const { return refusal_; }

private:
    std::string_view bytes_;
    std::size_t place_ = 0;
    std::optional<Refusal> refusal_;
};

/// Writes the reply. When its room is full JavaScript takes what is there, so a reply of any size fits in a module.
class Writer {
public:
    /// Where JavaScript finds it.
    struct Message {
        const double* numbers;
        std::size_t number_count;
        const char* text;
        std::size_t text_size;
    };

    void number(double value) {
        if (message_.number_count == numbers_.size()) spill();
        numbers_[message_.number_count++] = value;
    }
    /// All the texts lie together, so that JavaScript decodes them at once.
    void text(std::string_view utf8);

    void clear() { message_ = {numbers_.data(), 0, text_.data(), 0}; }
    [[nodiscard]] const Message& message() const { return message_; }

private:
    void spill();

    Message message_{};
    std::array<double, 1 << 14> numbers_{};
    std::array<char, 1 << 16> text_{};
};

/// The first number of a reply.
enum class Outcome : std::uint8_t { result, refusal, refused_argument };

/// Runs a function on the `size` bytes of arguments that JavaScript has put in place.
[[nodiscard]] const Writer::Message* serve(void (*function)(Reader&, Writer&), std::size_t size);

}  // namespace haisai::wasm
