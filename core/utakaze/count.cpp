#include "utakaze/count.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "utakaze/rules.hpp"

namespace haisai::utakaze {

Count all_rolls(int dice) {
    assert(dice >= 0 && dice <= dice_range.to && "a Count overflows in silence");
    Count rolls = 1U;
    for (int die = 0; die < dice; ++die) rolls *= unsigned{face_count};
    return rolls;
}

Binomials::Binomials(int largest) : width_(largest + 1), table_(width_ * width_) {
    for (int n = 0; n <= largest; ++n) {
        table_[n * width_] = 1U;
        for (int k = 1; k <= n; ++k) table_[n * width_ + k] = (*this)(n - 1, k - 1) + (*this)(n - 1, k);
    }
}

double ratio(const Count& part, const Count& whole) {
    const double rounded = part.convert_to<double>() / whole.convert_to<double>();
    return rounded == 1 && part != whole ? std::nextafter(1.0, part < whole ? 0.0 : 2.0) : rounded;
}

Fraction lowest_terms(const Count& count, const Count& rolls) {
    assert(count <= rolls);
    if (count.is_zero() || count == rolls) return {count.is_zero() ? 0U : 1U, 1U};
    // The only primes in a power of 6.
    const auto twos = std::min(lsb(count), lsb(rolls));
    Fraction fraction{count >> twos, rolls >> twos};
    while (integer_modulus(fraction.numerator, 3U) == 0 && integer_modulus(fraction.denominator, 3U) == 0) {
        fraction.numerator /= 3U;
        fraction.denominator /= 3U;
    }
    return fraction;
}

}  // namespace haisai::utakaze
