#pragma once

#include <boost/hash2/hash_append.hpp>
#include <boost/hash2/xxhash.hpp>
#include <charconv>
#include <string>

namespace haisai {

/// A short name for a series of numbers, the same on every machine.
class Fingerprint {
public:
    template <class Number>
    void add(Number number) {
        boost::hash2::hash_append(hash_, boost::hash2::little_endian_flavor{}, number);
    }

    /// Of all that has been added so far: up to 13 digits and lower-case letters.
    [[nodiscard]] std::string text() const {
        std::string digits(13, '0');
        const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), auto(hash_).result(), 36);
        return {digits.data(), written.ptr};
    }

private:
    boost::hash2::xxhash_64 hash_;
};

}  // namespace haisai
