#include "mahjong/deal/odds.hpp"

// Leaves out the rest of Boost, which is slow to compile and wants a handler for its exceptions.
#define BOOST_MATH_STANDALONE
#include <algorithm>
#include <boost/math/special_functions/beta.hpp>
#include <cassert>
#include <cmath>
#include <limits>
#include <numbers>
#include <numeric>

namespace haisai::mahjong {
namespace {

namespace policies = boost::math::policies;
/// WebAssembly's long double is emulated, and the core has no exceptions.
using PlainDoubles =
    policies::policy<policies::promote_double<false>, policies::domain_error<policies::ignore_error>,
                     policies::pole_error<policies::ignore_error>, policies::overflow_error<policies::ignore_error>,
                     policies::evaluation_error<policies::ignore_error>,
                     policies::rounding_error<policies::ignore_error>>;

constexpr double tail_share = 0.025;

}  // namespace

Fraction fraction_of(std::uint64_t ways, std::uint64_t total) {
    assert(ways <= total && total > 0);
    const std::uint64_t common = std::gcd(ways, total);
    return {ways / common, total / common};
}

Interval confidence_interval(std::int64_t hits, std::int64_t deals) {
    assert(hits >= 0 && hits <= deals && deals > 0);
    const auto won = static_cast<double>(hits);
    const auto lost = static_cast<double>(deals - hits);
    return {hits == 0 ? 0 : boost::math::ibeta_inv(won, lost + 1, tail_share, PlainDoubles()),
            hits == deals ? 1 : boost::math::ibetac_inv(won + 1, lost, tail_share, PlainDoubles())};
}

Checked<double> require_chance(double value, std::string_view field) {
    if (value >= 0 && value <= 1) return value;
    return refuse(ErrorCode::out_of_range, Reason::not_a_chance, field, {{"value", value}});
}

Checked<GameOdds> odds_over_games(double chance_a_deal, std::int64_t games, double deals_per_game) {
    constexpr double least = 0.1;
    constexpr double most = 100;
    if (std::isnan(deals_per_game) || deals_per_game < least || deals_per_game > most) {
        return refuse(ErrorCode::out_of_range, Reason::deals_per_game_out_of_range, "dealsPerGame",
                      {{"min", least}, {"max", most}});
    }
    if (chance_a_deal == 0) return GameOdds{0, std::numeric_limits<double>::infinity()};
    // 1 - (1 - p)^n would lose the digits of a small p.
    const double rate_a_game = -deals_per_game * std::log1p(-chance_a_deal);
    return GameOdds{games == 0 ? 0 : -std::expm1(-rate_a_game * static_cast<double>(games)),
                    std::max(1.0, std::ceil(std::numbers::ln2 / rate_a_game))};
}

}  // namespace haisai::mahjong
