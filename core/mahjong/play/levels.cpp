#include "mahjong/play/levels.hpp"

#include <algorithm>

#include "common/random.hpp"
#include "mahjong/engine/advice.hpp"
#include "mahjong/table/progress.hpp"

namespace haisai::mahjong {
namespace {

/// What any win is worth to a weaker player besides its points. This makes it slow to fold; a discount on deal-ins
/// would make it seek the cheap ones.
constexpr double regular_joy_of_winning = 7000;
constexpr double casual_joy_of_winning = 15000;

/// To a casual player: each step and each accepted tile toward a win.
constexpr double worth_of_a_step = 4000;
constexpr double worth_of_a_tile = 40;
/// It folds only a hand that can't get nearer than this, and then fears a deal-in this much.
constexpr int hopeless_shanten = 3;
constexpr double feared_loss = 6000;

/// The same table at the start of its wind, with level scores. Only whether they can pay for a riichi is kept.
Position without_scores(Position position) {
    const bool can_pay = scores_of(position)[index_of(position.seat)] >= points_per_stick;
    position.scores.emplace().fill(can_pay ? Rules{}.starting_points : 0);
    position.round_number = 1;
    return position;
}

double regular_merit(const AdviceRow& row) { return row.points + regular_joy_of_winning * row.win; }

double casual_merit(const AdviceRow& row, bool is_hopeless) {
    // A call counts by the wins that it brings. By its shape too, every call would be made, yaku or not.
    const bool is_discard = row.move.tile.has_value();
    const double shape = is_discard ? worth_of_a_tile * row.left - worth_of_a_step * row.shanten.value_or(0) : 0;
    return row.win * (row.win_points + casual_joy_of_winning) + shape -
           (is_hopeless ? feared_loss * row.deal_in_now : 0);
}

}  // namespace

Checked<std::optional<Move>> computer_move(const Position& position, ComputerLevel level) {
    const auto legal = legal_moves(position);
    if (!legal) return std::unexpected(legal.error());
    if (legal->empty()) return std::nullopt;
    if (auto sound = require_advisable(position); !sound) return std::unexpected(sound.error());
    if (level == ComputerLevel::strong) return best_move(position);
    const auto rows = advise(without_scores(position), NamedGoal::points, Effort::quick);
    if (!rows) return std::unexpected(rows.error());

    if (const auto win = std::ranges::find(*legal, MoveType::win, &Move::type); win != legal->end()) return *win;
    const bool is_hopeless =
        std::ranges::all_of(*rows, [](const AdviceRow& row) { return row.shanten.value_or(0) >= hopeless_shanten; });
    const auto merit = [&](const AdviceRow& row) {
        return level == ComputerLevel::regular ? regular_merit(row) : casual_merit(row, is_hopeless);
    };
    return std::ranges::max_element(*rows, {}, merit)->move;
}

int draw_seat(std::uint64_t seed, const Rules& rules) { return Random(seed).below(rules.players); }

}  // namespace haisai::mahjong
