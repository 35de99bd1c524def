#include <algorithm>
#include <array>
#include <memory>

#include "mahjong.hpp"
#include "mahjong/deal/deal_count.hpp"
#include "mahjong/deal/exact.hpp"
#include "mahjong/deal/hand_list.hpp"
#include "mahjong/deal/odds.hpp"
#include "mahjong/deal/simulation.hpp"
#include "parts/deal/win_forms.hpp"

namespace haisai::wasm {

template <>
constexpr Layout layout<GameOdds>{.name = "ChanceInGames"};

using DealNumber = Whole<0, max_deal_number>;

template <>
struct Convert<Players> : Via<Players, int> {
    static Checked<Players> in(int players) { return players == 3 ? Players::three : Players::four; }
    static bool read(Reader& in, const val& given, Players& players) {
        return in.number_among(given, "4,3") && Via::read(in, given, players);
    }
    static std::string type(Types& types) { return types.declare("Players", "4 | 3"); }
};

struct DealSettings {
    std::string_view generator;
    /// What `chanceInGames` assumes.
    double deals_per_game;
};

struct ExactDealsOptions {
    Players players = Players::four;
    int tiles = full_hand;
};
template <>
constexpr Layout layout<ExactDealsOptions>{.choices = "tiles:14,13"};

/// One count over all deals. The fraction is in lowest terms.
struct DealOdds {
    double chance;
    /// Infinity if it never happens.
    double one_in;
    BigInteger numerator;
    BigInteger denominator;
};

template <class Amount>
struct DealAmounts {
    /// Standard and seven pairs at once.
    Amount wins, standard, seven_pairs, thirteen_orphans, both;
    Dictionary<Amount> by_shanten;
};

/// Numbers of deals, with every physical tile told apart. With 13 tiles nothing wins.
struct ExactDealsView {
    BigInteger total;
    DealAmounts<BigInteger> counts;
    double mean_shanten;
    DealAmounts<DealOdds> odds;
};
template <>
constexpr Layout layout<ExactDealsView>{.inlined = "counts"};

struct SimulationOptions {
    /// From 0 to 2^53 - 1.
    Seed seed;
    /// At most 10^10 a call.
    Whole<0, max_deals_a_call> deals;
    /// The number of the first deal; 0 if absent.
    double first = 0;
    Players players = Players::four;
};
template <>
constexpr Layout layout<SimulationOptions>{.required = "seed deals"};

struct Simulation {
    std::int64_t deals, wins, standard, seven_pairs, thirteen_orphans;
    /// Every win, sorted, in mpsz, in the order dealt.
    std::vector<Counts> hands;
    /// For each of `hands`, the number of its deal, from 0, and the forms that it wins in.
    std::vector<std::uint64_t> numbers;
    std::vector<WinForms> forms;
    /// Names the dealing method's version.
    std::string_view generator;
};

struct DealtHandOptions {
    Seed seed;
    /// From 0.
    DealNumber number;
    Players players = Players::four;
};
template <>
constexpr Layout layout<DealtHandOptions>{.required = "seed number"};

struct EstimateOptions {
    double hits;
    Whole<1, max_deal_number> deals;
    /// The true chance, for `expected`.
    std::optional<double> exact;
};
template <>
constexpr Layout layout<EstimateOptions>{.required = "hits deals"};

struct ChanceEstimate {
    double chance;
    Interval interval;
    /// The hits that the exact chance would give on average.
    std::optional<double> expected;
};
template <>
constexpr Layout layout<ChanceEstimate>{.inlined = "interval"};

struct GamesOptions {
    /// Of one deal.
    double chance;
    DealNumber games;
    /// The average deals as dealer in a game, from 0.1 to 100; 2 if absent.
    double deals_per_game = usual_deals_per_game;
};
template <>
constexpr Layout layout<GamesOptions>{.required = "chance games"};

namespace {

const Simulator& simulator_for(Players players) {
    static std::array<std::unique_ptr<Simulator>, 2> simulators;
    auto& simulator = simulators[static_cast<int>(players)];
    if (!simulator) simulator = std::make_unique<Simulator>(players);
    return *simulator;
}

BigInteger big(std::uint64_t count) { return {std::to_string(count)}; }

DealSettings deal_settings() { return {generator_name, usual_deals_per_game}; }

ExactDealsView count_deals(ExactDealsOptions options) {
    const ExactDeals deals = exact_deals(options.players, options.tiles);
    const auto amounts = [&](const auto& of) {
        DealAmounts<decltype(of(0))> all{of(deals.with_shanten(-1)), of(deals.standard), of(deals.seven_pairs),
                                         of(deals.thirteen_orphans), of(deals.both)};
        for (int shanten = options.tiles == full_hand ? -1 : 0; shanten <= max_shanten; ++shanten) {
            all.by_shanten.entries.emplace_back(std::to_string(shanten), of(deals.with_shanten(shanten)));
        }
        return all;
    };
    const auto odds = [&](std::uint64_t ways) {
        const Fraction fraction = fraction_of(ways, deals.total);
        return DealOdds{fraction.chance(), 1 / fraction.chance(), big(fraction.numerator), big(fraction.denominator)};
    };
    return {big(deals.total), amounts(big), deals.mean_shanten(), amounts(odds)};
}

Checked<Simulation> simulate_deals(const SimulationOptions& options) {
    const std::int64_t deals = options.deals.value;
    const auto first = whole_number(options.first, 0, max_deal_number - std::max<std::int64_t>(0, deals - 1), "first");
    if (!first) return std::unexpected(first.error());
    const auto wins = simulator_for(options.players).wins(options.seed.value, *first, deals);
    const auto hits = [&](Form form) {
        return std::ranges::count_if(wins, [&](const WinningDeal& win) { return win.forms.has(form); });
    };
    return Simulation{.deals = deals,
                      .wins = std::ssize(wins),
                      .standard = hits(Form::standard),
                      .seven_pairs = hits(Form::seven_pairs),
                      .thirteen_orphans = hits(Form::thirteen_orphans),
                      .hands = mapped(wins, [](const WinningDeal& win) { return win.tiles; }),
                      .numbers = mapped(wins, [](const WinningDeal& win) { return win.number; }),
                      .forms = mapped(wins, [](const WinningDeal& win) { return win.forms; }),
                      .generator = generator_name};
}

Counts dealt_hand(const DealtHandOptions& options) {
    return Dealer(simulator_for(options.players).table(), options.seed.value).whole_hand(options.number.value);
}

Checked<ChanceEstimate> estimate_chance(const EstimateOptions& options) {
    const auto hits = whole_number(options.hits, 0, options.deals.value, "hits");
    if (!hits) return std::unexpected(hits.error());
    if (auto exact = require_chance(options.exact.value_or(0), "exact"); !exact) return std::unexpected(exact.error());
    const auto deals = static_cast<double>(options.deals.value);
    return ChanceEstimate{options.hits / deals, confidence_interval(*hits, options.deals.value),
                          options.exact.transform([&](double exact) { return exact * deals; })};
}

Checked<GameOdds> chance_in_games(const GamesOptions& options) {
    return require_chance(options.chance, "chance").and_then([&](double chance) {
        return odds_over_games(chance, options.games.value, options.deals_per_game);
    });
}

Checked<std::int64_t> read_deal_count(const Text& text) { return parse_deal_count(text.utf8); }

Checked<void> check_list_size(DealNumber bytes, std::optional<DealNumber> lines) {
    return require_list_size(bytes.value, lines ? lines->value : 0);
}

}  // namespace

EMSCRIPTEN_BINDINGS(deal) {
    /// The name of the dealing method, and what `chanceInGames` assumes.
    bind<deal_settings>("dealSettings");
    /// Counts every first deal, by win form and by shanten.
    bind<count_deals>("exactDeals", "options");
    /// The wins among deals `first` to `first + deals - 1`. A run equals its parts wherever it is split.
    bind<simulate_deals>("simulateDeals", "options");
    /// Any one deal of a simulation in full, win or not.
    bind<dealt_hand>("dealtHand", "options");
    /// A chance from its hits, with a 95% interval that holds for small counts and for none.
    bind<estimate_chance>("estimateChance", "options");
    /// From the chance of one deal to the chance over many games.
    bind<chance_in_games>("chanceInGames", "options");
    /// Reads a count from 1 to 10^13, such as 1e9, 1,000,000,000 or 10億.
    bind<read_deal_count>("parseDealCount", "text");
    /// Throws as `checkHands` would for a file of this size, so that it need not be read first.
    bind<check_list_size>("checkListSize", "bytes", "lines");
}

}  // namespace haisai::wasm
