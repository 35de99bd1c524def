#include "mahjong/practice/question.hpp"

#include "mahjong/game/books.hpp"

#include <algorithm>

#include "common/random.hpp"
#include "mahjong/danger/threats.hpp"
#include "mahjong/shape/shanten.hpp"

namespace haisai::mahjong::practice {
namespace {

constexpr int payment_choices = 6;

/// The payments that players meet, for a win of this seat and way, with `paid` among them.
std::vector<Payments> payment_ladder(const Position& position, bool tsumo, const Payments& paid) {
    std::vector<Payments> ladder{paid};
    const auto add = [&](int han, int fu) {
        ladder.push_back(
            payments_of(base_points(han, fu, 0, position.rules), position.seat == Wind::east, tsumo, position.rules));
    };
    for (int han = 1; han <= 13; ++han) {
        for (const int fu : {30, 40, 50, 60, 70}) add(han, fu);
    }
    std::ranges::stable_sort(ladder, {}, &Payments::total);
    const auto repeats = std::ranges::unique(ladder, {}, &Payments::total);
    ladder.erase(repeats.begin(), repeats.end());
    return ladder;
}

/// Neighbours on the ladder. The hand decides where the right one stands, so a link always shows the same.
std::vector<Payments> payments_to_choose(const Position& position, bool tsumo, const Payments& paid) {
    const std::vector<Payments> ladder = payment_ladder(position, tsumo, paid);
    std::uint64_t seed = 0;
    for (const int copies : position.hand.counts()) seed = seed * 5 + copies;
    const auto place = static_cast<int>(std::ranges::find(ladder, paid.total, &Payments::total) - ladder.begin());
    const int last_start = static_cast<int>(ladder.size()) - payment_choices;
    const auto first = ladder.begin() + std::clamp(place - Random(seed).below(payment_choices), 0, last_start);
    return {first, first + payment_choices};
}

Checked<std::optional<Question>> ask_payment(const Position& position, const ProblemWin& win) {
    const auto score = score_of(position, win);
    if (!score) return std::unexpected(score.error());
    if (!*score) return std::nullopt;
    const bool tsumo = win.by == ProblemWin::Way::tsumo;
    return Question{.drill = Drill::scoring, .payments = payments_to_choose(position, tsumo, (*score)->payments)};
}

std::optional<Question> ask_waits(const Position& position) {
    if (waits_of(position.hand, position.rules).empty()) return {};
    Question question{.drill = Drill::waits};
    for (const Tile tile : position.hand.tiles) {
        const int suit = suit_of(tile.kind());
        for (int rank = 1; rank <= ranks_in(suit); ++rank) question.tiles.insert(kind_of(suit, rank));
    }
    return question;
}

Checked<std::optional<Question>> ask_move(const Position& position) {
    // The adviser refuses more than the rules do, and a question that can't be graded is none.
    const auto rows = advise(position, NamedGoal::points, Effort::quick);
    if (!rows) return std::unexpected(rows.error());
    if (rows->size() < 2) return std::nullopt;
    return Question{.drill = drill_of(position),
                    .moves = legal_moves(situation_of(position)),
                    .threats = threatening_seats(position)};
}

}  // namespace

Drill drill_of(const Position& position) {
    if (is_last_round(position) && position.scores) return Drill::last_round;
    if (position.offer) return Drill::call;
    if (!threatening_seats(position).empty()) return Drill::push_fold;
    const bool may_declare = std::ranges::count(legal_moves(situation_of(position)), MoveType::riichi, &Move::type) > 0;
    return may_declare && !position.discards.river.empty() ? Drill::riichi : Drill::discard;
}

Checked<std::optional<Question>> question_of(const Problem& problem) {
    const Position& position = problem.position;
    if (problem.win) return ask_payment(position, *problem.win);
    if (!position.hand.has_drawn() && !position.offer) return ask_waits(position);
    return ask_move(position);
}

Checked<std::optional<ScoredWin>> score_of(const Position& position, const ProblemWin& win) {
    const WinFlags flags{.tsumo = win.by == ProblemWin::Way::tsumo, .riichi = win.riichi};
    auto score = score_win(position, {.flags = flags, .ura = win.ura});
    if (!score) return std::unexpected(score.error());
    if (auto* scored = std::get_if<ScoredWin>(&*score)) return std::move(*scored);
    return std::nullopt;
}

}  // namespace haisai::mahjong::practice
