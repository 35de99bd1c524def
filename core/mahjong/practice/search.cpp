#include "mahjong/practice/search.hpp"

#include <algorithm>

#include "mahjong/engine/game_loop.hpp"
#include "mahjong/engine/judge.hpp"
#include "mahjong/practice/question.hpp"
#include "mahjong/practice/temptation.hpp"
#include "mahjong/shape/shanten.hpp"
#include "mahjong/table/progress.hpp"
#include "mahjong/table/turn.hpp"
#include "mahjong/tiles/writing.hpp"

namespace haisai::mahjong::practice {
namespace {

using AdviceRows = std::vector<AdviceRow>;

/// The more tiles, the more readings there are to overlook.
Problem waits_problem(Level level, const Rules& rules, Random& random) {
    const int size = 7 + 3 * static_cast<int>(level);
    const int least_waits = level == Level::easy ? 2 : 3;
    // Three players have no runs of characters.
    const int first_suit = rules.is_for_three() ? 1 : 0;
    const int suit = first_suit + random.below(honour_suit - first_suit);
    std::vector<Tile> wall;
    for (int rank = 1; rank <= ranks_in(suit); ++rank)
        wall.insert(wall.end(), copies_per_kind, Tile(kind_of(suit, rank)));
    while (true) {
        random.shuffle_front(std::span(wall), size);
        Hand hand{.tiles = {wall.begin(), wall.begin() + size}};
        std::ranges::sort(hand.tiles);
        if (waits_of(hand, rules).size() >= least_waits) return {.position = {.hand = hand, .rules = rules}};
    }
}

/// Deals the last round, or one from East 1 to South 2, with scores as if a win had ended each round before it.
SeededGame dealt_round(const Rules& rules, bool is_last, Random& random) {
    constexpr std::array wins{1000, 2000, 2600, 3900, 5200, 8000};
    Books books{.round_index =
                    is_last ? last_round_of(rules) : random.below(std::min(rules.players + 2, last_round_of(rules)))};
    books.scores.assign(rules.players, rules.starting_points);
    for (int round = 0; round < books.round_index; ++round) {
        const int points = wins[random.below(wins.size())];
        int& payer = books.scores[random.below(rules.players)];
        if (payer < 2 * wins.back()) continue;
        payer -= points;
        books.scores[random.below(rules.players)] += points;
    }
    const std::uint64_t seed = random.next();
    const SeededWall wall(seed, books.round_index, 0, rules);
    event::StartKyoku start{books.wind(), books.number(), 0, 0, 0, books.scores, wall[wall.indicator(0)]};
    start.tehais.resize(rules.players);
    for (int place = 0; place < wall.draw(0); ++place)
        start.tehais[place / dealt_tiles][place % dealt_tiles] = {wall[place]};
    Referee referee(rules);
    [[maybe_unused]] const bool is_dealt = referee.apply(event::StartGame{}) && referee.apply(start);
    assert(is_dealt);
    return {std::move(referee), seed};
}

/// The hand and the felt alone, as such problems are printed.
Position without_table(const Position& position) {
    return {.hand = position.hand,
            .round = position.round,
            .seat = position.seat,
            .indicators = position.indicators,
            .discards = {.norths = position.discards.norths},
            .rules = position.rules};
}

/// One step: it watches a round, and keeps the first decision that meets the wish.
class Watcher {
public:
    Watcher(const Wish& wish, const Setting& setting, int step, bool wants_bold, Random& random)
        : wish_(wish),
          rules_(setting.rules),
          goal_(setting.goal.value_or(wish.drill == Drill::last_round ? NamedGoal::placement : NamedGoal::points)),
          step_(step),
          wants_bold_(wants_bold),
          random_(random),
          most_tiles_left_(live_wall_of(rules_) - 2 * rules_.players - random.below(6 * rules_.players)) {}

    std::optional<Problem> watch() {
        SeededGame game = dealt_round(rules_, wish_.drill == Drill::last_round, random_);
        Agents agents;
        agents.fill([this](const Position& position) { return decide(position); });
        while (!is_done_ && game.referee().stage() == Referee::Stage::in_round) {
            [[maybe_unused]] const auto played = play_step(game, agents);
            assert(played);
        }
        return std::move(found_);
    }

private:
    Move decide(const Position& position) {
        const AdviceRows rows = *advise(position, goal_, Effort::quick);
        if (!is_done_) found_ = problem_at(position, rows);
        is_done_ = is_done_ || found_ || ends_the_calm(rows.front().move);
        return rows.front().move;
    }

    /// After a riichi the other hands are shaped by defence, and these drills are about winning.
    [[nodiscard]] bool ends_the_calm(const Move& move) const {
        return move.type == MoveType::riichi &&
               (wish_.drill == Drill::discard || wish_.drill == Drill::call || wish_.drill == Drill::riichi);
    }

    [[nodiscard]] bool meets(Level level) const { return level == wish_.level || step_ >= 2 * choosy_steps; }

    [[nodiscard]] bool meets(const Position& position, const AdviceRows& rows) const {
        const auto found = temptation_of(wish_.drill, position, rows);
        const bool any_answer =
            wish_.drill == Drill::discard || wish_.drill == Drill::last_round || step_ >= choosy_steps;
        return found && meets(found->level) && (any_answer || found->is_bold == wants_bold_);
    }

    std::optional<Problem> problem_at(const Position& position, const AdviceRows& rows) {
        // The first turns would otherwise give most of the problems, and in the last ones only tenpai counts.
        const int least_tiles_left =
            (wish_.drill == Drill::push_fold || wish_.drill == Drill::last_round ? 4 : 6) * rules_.players;
        if (tiles_left_of(position) > most_tiles_left_ || tiles_left_of(position) < least_tiles_left) return {};
        if (wish_.drill == Drill::scoring) return scoring_problem(position, rows.front());
        if (!meets(position, rows)) return {};
        Position asked = position;
        if (wish_.drill == Drill::discard) {
            if (position.turn.just_called || position.hand.calls.size() > 1) return {};
            asked = without_table(position);
            asked.tiles_left = position.tiles_left;
        }
        // These are the rows that will grade it.
        const AdviceRows grading = *advise(asked, goal_);
        if (!meets(asked, grading)) return {};
        // The Hand view plays for placement unless it is given a goal, and must not contradict the answer.
        const auto* named = std::get_if<NamedGoal>(&goal_);
        if (named != nullptr && *named == NamedGoal::points &&
            is_mistake(*std::ranges::find(grading, best_move(asked), &AdviceRow::move)))
            return {};
        return Problem{.position = std::move(asked), .goal = goal_};
    }

    /// A tenpai of the round, won on any of its waits.
    std::optional<Problem> scoring_problem(const Position& position, const AdviceRow& row) {
        if (!row.move.tile || row.shanten != 0 || row.left == 0) return {};
        std::vector<Tile> wall = wall_of(unseen_tiles(position));
        random_.shuffle_front(std::span(wall), static_cast<int>(wall.size()));
        const auto winner = std::ranges::find_if(wall, [&](Tile tile) { return row.accepts.contains(tile.kind()); });
        Position won = without_table(position);
        won.hand = position.hand.without(*row.move.tile);
        won.hand.tiles.push_back(*winner);
        wall.erase(winner);
        const bool tsumo = random_.below(5) < 2;
        ProblemWin win{tsumo ? ProblemWin::Way::tsumo : ProblemWin::Way::ron, row.move.type == MoveType::riichi};
        wall.resize(won.indicators.size());
        if (win.riichi) win.ura = write_tiles(wall);
        const auto score = *score_of(won, win);
        if (!score || !meets(level_of_win(won, tsumo, score->readings.front().value))) return {};
        return Problem{.position = std::move(won), .win = std::move(win)};
    }

    Wish wish_;
    Rules rules_;
    AdviceGoal goal_;
    int step_;
    bool wants_bold_;
    Random& random_;
    int most_tiles_left_;
    std::optional<Problem> found_;
    bool is_done_ = false;
};

}  // namespace

std::optional<Problem> find_problem(const Wish& wish, int step, const Setting& setting) {
    Random of_wish(wish.seed);
    // Left to chance, most answers would be to fold and to pass.
    const bool wants_bold = of_wish.below(2) == 0;
    Random random(of_wish.next() ^ static_cast<std::uint64_t>(step));
    if (wish.drill == Drill::waits) return waits_problem(wish.level, setting.rules, random);
    return Watcher(wish, setting, step, wants_bold, random).watch();
}

std::array<Wish, daily_drills.size()> daily_wishes(int day) {
    Random random(static_cast<std::uint64_t>(day));
    std::array levels{Level::easy, Level::easy, Level::medium, Level::medium, Level::hard};
    random.shuffle_front(std::span<Level>(levels), levels.size());
    std::array<Wish, daily_drills.size()> wishes{};
    for (std::size_t i = 0; i < wishes.size(); ++i) wishes[i] = {daily_drills[i], levels[i], random.next() & max_seed};
    return wishes;
}

}  // namespace haisai::mahjong::practice
