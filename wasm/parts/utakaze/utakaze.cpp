#include <array>

#include "boundary/bind.hpp"
#include "utakaze/levels.hpp"
#include "utakaze/opposed.hpp"
#include "utakaze/roll.hpp"

namespace haisai::wasm {

using namespace utakaze;

template <>
constexpr Layout layout<Contest>{.name = "UtakazeContest"};
template <>
constexpr Layout layout<utakaze::Ending>{.name = "UtakazeOutcome"};
template <>
constexpr Layout layout<OpposedRoll>{.name = "UtakazeOpposedRoll"};
template <>
constexpr Layout layout<Means>{.name = "UtakazeMeans"};
template <>
constexpr Layout layout<utakaze::Verdict>{.name = "UtakazeVerdict"};
template <>
constexpr Layout layout<Choice>{.name = "UtakazeChoice"};
template <>
constexpr Layout layout<Range>{.name = "UtakazeRange"};

template <>
struct Convert<NoMatch> : Via<NoMatch, int> {
    static Checked<NoMatch> in(int level) { return level == 1 ? NoMatch::one : NoMatch::zero; }
    static bool read(Reader& in, const val& given, NoMatch& level) {
        return in.number_among(given, "0,1") && Via::read(in, given, level);
    }
    static std::string type(Types& /*types*/) { return "0 | 1"; }
};

template <>
struct Convert<Count> : Via<Count, BigInteger> {
    static BigInteger out(const Count& count) {
        BigInteger written{"0x"};
        export_bits(count, std::back_inserter(written.digits), 4);
        for (char& digit : std::span(written.digits).subspan(2)) digit = "0123456789abcdef"[int{digit}];
        return written;
    }
};

/// Both ends are included.
struct RangeText {
    double from;
    double to;
};
template <>
constexpr Layout layout<RangeText>{.name = "UtakazeRange", .required = "from to", .has_one_type = true};

/// A number stands for a range of one.
using Span = std::variant<double, RangeText>;

struct UtakazeReading {
    /// The level of a normal roll in which no two dice match: 0 as in BCDice (the default), or 1.
    NoMatch no_match = NoMatch::zero;
};

/// `Dice` is a number or a `Span`.
template <class Dice>
struct Pool {
    Dice dice;
    bool call = false;

    [[nodiscard]] Choice choice() const { return call ? Choice::call : Choice::normal; }
};
template <class Dice>
constexpr Layout layout<Pool<Dice>>{.required = "dice"};

/// The side whose choice is asked about.
template <class Dice>
struct OpenPool {
    Dice dice;
};
template <class Dice>
constexpr Layout layout<OpenPool<Dice>>{.required = "dice"};

template <class Given>
struct WithReading {
    Given given;
    NoMatch no_match = NoMatch::zero;
};
template <class Given>
constexpr Layout layout<WithReading<Given>>{.inlined = "given"};

struct OneCheck {
    double dice;
    double target;
};
template <>
constexpr Layout layout<OneCheck>{.required = "dice target"};

struct Checks {
    Span dice;
    std::optional<Span> target;
    bool exactly = false;
};
template <>
constexpr Layout layout<Checks>{.required = "dice"};

/// Some of the rolls.
struct UtakazeShare {
    Count count;
    /// 0 or 1 only when that is exact.
    double chance;
    utakaze::Fraction lowest;
};
template <>
constexpr Layout layout<UtakazeShare>{.inlined = "lowest"};

struct UtakazeAdvice {
    int dice;
    /// All the equally likely rolls, out of which each share is counted.
    Count rolls;
    utakaze::Verdict verdict;
    /// The roll to make: the verdict's; failing that, the one that loses less often, or else a normal roll.
    Choice advised;
    /// By how much the better choice is ahead.
    UtakazeShare gap;
};
template <>
constexpr Layout layout<UtakazeAdvice>{.name = "UtakazeAdvice"};

struct UtakazeCheck {
    UtakazeAdvice advice;
    int target;
    UtakazeShare normal;
    UtakazeShare call;
};
template <>
constexpr Layout layout<UtakazeCheck>{.inlined = "advice"};

struct UtakazeShares {
    UtakazeShare win, draw, lose;
};

/// The verdict and the gap go by the chance of winning.
struct UtakazeOpposedOdds {
    UtakazeAdvice advice;
    int their_dice;
    UtakazeShares normal;
    UtakazeShares call;
    /// The choice that loses less often, unless it is also the verdict.
    std::optional<Choice> safer;
};
template <>
constexpr Layout layout<UtakazeOpposedOdds>{.inlined = "advice"};

/// A roll as the dice bot BCDice is asked for it.
struct CommandText {
    double dice;
    bool opposed = false;
    /// The dragon face of a critical call; absent for a normal roll.
    std::optional<double> face;
    /// An opposed roll has none.
    std::optional<double> target;
};
template <>
constexpr Layout layout<CommandText>{
    .name = "UtakazeCommand", .required = "dice", .omits_empty = true, .has_one_type = true};

template <>
constexpr Layout layout<Command>{.omits_absent = true};

template <>
struct Convert<Command> : Via<Command, CommandText> {
    static Checked<Command> in(const CommandText& text) {
        return make_command(text.dice, text.opposed, text.face, text.target);
    }
    static val write(const Command& command) { return Record<Command>::write(command); }
};

struct UtakazeRollOptions {
    Seed seed;
    NoMatch no_match = NoMatch::zero;
};
template <>
constexpr Layout layout<UtakazeRollOptions>{.required = "seed"};
template <>
constexpr Layout layout<Roll>{.name = "UtakazeRoll", .inlined = "result"};

struct UtakazeLimits {
    Range dice = dice_range;
    Range target = target_range;
    Range opposed_dice = opposed_dice_range;
    Range face = face_range;
    /// BCDice ignores an opposed roll of more dice than this.
    int bot_opposed_dice = utakaze::bot_opposed_dice;
};

namespace {

template <class Cell>
using Table = std::vector<std::vector<Cell>>;

Checked<Range> range_of(const Span& span, Range allowed, std::string_view field) {
    if (const auto* range = std::get_if<RangeText>(&span)) return allowed.check_part(range->from, range->to, field);
    return allowed.check(*std::get_if<double>(&span), field).transform([](int only) { return Range{only, only}; });
}

UtakazeShare share_of(const Count& count, const Count& rolls) {
    return {count, ratio(count, rolls), lowest_terms(count, rolls)};
}

UtakazeAdvice advice_of(int dice, const Comparison& comparison, Choice advised, const Count& rolls) {
    return {dice, rolls, comparison.verdict(), advised, share_of(comparison.gap(), rolls)};
}

/// `view(cell, its row's number, its column's)` of each cell.
template <class Cell, class View>
auto view_table(const Table<Cell>& table, Range rows, Range columns, const View& view) {
    Table<decltype(view(table[0][0], 0, 0))> viewed;
    for (int row = rows.from; row <= rows.to; ++row) {
        int column = columns.from;
        viewed.push_back(mapped(table[row - rows.from], [&](const Cell& cell) { return view(cell, row, column++); }));
    }
    return viewed;
}

template <class Cell>
Checked<Cell> only_cell(const Checked<Table<Cell>>& table) {
    return table.transform([](const Table<Cell>& cells) { return cells[0][0]; });
}

Checked<utakaze::Counts> counts(const WithReading<Pool<double>>& options) {
    return range_of(options.given.dice, dice_range, "dice").transform([&](Range dice) {
        return level_counts(dice, options.given.choice(), options.no_match).front();
    });
}

Checked<Table<UtakazeCheck>> check_table(const WithReading<Checks>& options) {
    const Checks& checks = options.given;
    const auto dice = range_of(checks.dice, dice_range, "dice");
    if (!dice) return std::unexpected(dice.error());
    const auto targets =
        checks.target ? range_of(*checks.target, target_range, "target") : Range{0, highest_level(dice->to)};
    if (!targets) return std::unexpected(targets.error());
    const auto table =
        compare_checks(*dice, *targets, options.no_match, checks.exactly ? Reach::exactly : Reach::at_least);
    return view_table(table, *dice, *targets, [](const Comparison& cell, int pool, int target) {
        const Count rolls = all_rolls(pool);
        return UtakazeCheck{advice_of(pool, cell, cell.advised(), rolls), target, share_of(cell.normal, rolls),
                            share_of(cell.call, rolls)};
    });
}

Checked<UtakazeCheck> check_odds(const WithReading<OneCheck>& options) {
    return only_cell(check_table({{options.given.dice, options.given.target}, options.no_match}));
}

Checked<std::vector<Means>> means(const WithReading<OpenPool<double>>& options) {
    return dice_range.check(options.given.dice, "dice").transform([&](int dice) {
        return mean_levels(dice, options.no_match);
    });
}

Checked<Table<UtakazeOpposedOdds>> opposed_table(const OpenPool<Span>& my_pools, const Pool<Span>& their_pools,
                                                 UtakazeReading reading) {
    const auto mine = range_of(my_pools.dice, opposed_dice_range, "mine.dice");
    if (!mine) return std::unexpected(mine.error());
    const auto theirs = range_of(their_pools.dice, opposed_dice_range, "theirs.dice");
    if (!theirs) return std::unexpected(theirs.error());
    const auto table = compare_opposed(*mine, *theirs, their_pools.choice(), reading.no_match);
    return view_table(table, *mine, *theirs, [](const OpposedOdds& cell, int pool, int their_pool) {
        const Count rolls = all_rolls(pool + their_pool);
        const auto shares = [&](const Contest& contest) {
            return UtakazeShares{share_of(contest.win, rolls), share_of(contest.draw, rolls),
                                 share_of(contest.lose, rolls)};
        };
        return UtakazeOpposedOdds{advice_of(pool, cell.wins(), cell.advised(), rolls), their_pool, shares(cell.normal),
                                  shares(cell.call), cell.safer()};
    });
}

Checked<UtakazeOpposedOdds> opposed_odds(OpenPool<double> mine, Pool<double> theirs, UtakazeReading reading) {
    return only_cell(opposed_table({mine.dice}, {theirs.dice, theirs.call}, reading));
}

Checked<Contest> opposed(Pool<double> mine, Pool<double> theirs, UtakazeReading reading) {
    return opposed_odds({mine.dice}, theirs, reading).transform([&](const UtakazeOpposedOdds& odds) {
        const UtakazeShares& shares = mine.call ? odds.call : odds.normal;
        return Contest{shares.win.count, shares.draw.count, shares.lose.count};
    });
}

Checked<Command> parse(const Text& text) { return parse_command(text.utf8); }

Roll roll_dice(const Command& command, UtakazeRollOptions options) {
    Random random(options.seed.value);
    return roll(command, options.no_match, random);
}

OpposedRoll roll_both(const Command& mine, const Command& theirs, UtakazeRollOptions options) {
    Random random(options.seed.value);
    return roll_opposed(mine, theirs, options.no_match, random);
}

UtakazeLimits limits() { return {}; }

}  // namespace

EMSCRIPTEN_BINDINGS(utakaze) {
    /// By level, the rolls out of 6^dice.
    bind<counts>("utakazeCounts", "options");
    /// Both choices' chances of reaching a target, and which is better.
    bind<check_odds>("utakazeOdds", "options");
    /// `utakazeOdds` for each pool and then each target: from 0 to the highest level, unless given.
    /// With `exactly`, it counts the rolls that land on the target instead.
    bind<check_table>("utakazeTable", "options");
    /// The mean levels of every pool from 1 to `dice`.
    bind<means>("utakazeMeans", "options");
    /// Out of the rolls of both sides' dice together.
    bind<opposed>("utakazeOpposed", "mine.", "theirs.", "options");
    /// Both of my choices against the opponent's, and which is better.
    bind<opposed_odds>("utakazeOpposedOdds", "mine.", "theirs.", "options");
    /// `utakazeOpposedOdds` for each of my pools and then each of the opponent's.
    bind<opposed_table>("utakazeOpposedTable", "mine.", "theirs.", "options");
    /// Reads a BCDice command, such as `5UK@6>=3`.
    bind<parse>("utakazeParse", "text");
    /// Writes a BCDice command.
    bind<write_command>("utakazeCommand", "command");
    /// Throws the dice; one seed always gives the same ones.
    bind<roll_dice>("utakazeRoll", "command", "options");
    /// Throws both sides' dice, and says who won.
    bind<roll_both>("utakazeOpposedRoll", "mine.", "theirs.", "options");
    /// The ranges of dice, faces and targets that the other functions take.
    bind<limits>("utakazeLimits");
}

}  // namespace haisai::wasm
