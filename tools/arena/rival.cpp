#include "arena/rival.hpp"

namespace haisai::arena {
namespace {

struct Claim {
    int actor;
    int target;
};

/// Of a call or a ron.
std::optional<Claim> claim_in(const Event& event) {
    return std::visit(
        [](const auto& each) -> std::optional<Claim> {
            if constexpr (requires { each.target; }) {
                if (each.actor != each.target) return Claim{each.actor, each.target};
            }
            return {};
        },
        event);
}

}  // namespace

Rival::Rival(Referee referee, int player, View view, const Appraisal& made, const Appraisal& rival)
    : referee_(std::move(referee)),
      player_(player),
      view_(view),
      tile_(*rival.discard),
      silent_on_(held_waits(rival)),
      made_{made.input, made.facts->tenpai.has_value()},
      rival_{rival.input, rival.facts->tenpai.has_value()} {}

void Rival::discard() {
    has_discarded_ = true;
    is_void_ = !referee_.apply(event::Dahai{player_, tile_});
    for (int other = 0; other < max_seats; ++other)
        is_void_ = is_void_ || std::ranges::count(referee_.moves(other), Move{MoveType::win}) > 0;
}

void Rival::follow(const Event& event, const AdviceWeights& weights) {
    if (!has_discarded_) return discard();
    const std::optional<Claim> claim = claim_in(event);
    is_void_ = is_void_ || (claim && claim->target == player_);
    if (is_void_) return;
    if (claim && claim->actor == player_) {
        // The real game goes another way from here.
        if (!rival_.outcome) decide(weights, true);
    } else if (std::holds_alternative<event::Hora>(event) || std::holds_alternative<event::Ryukyoku>(event)) {
        end_round(event);
    } else if (!rival_.outcome) {
        is_void_ = !referee_.apply(event);
        if (!is_void_ && !referee_.moves(player_).empty()) decide(weights, false);
    }
}

void Rival::decide(const AdviceWeights& weights, bool must_settle) {
    Position position = referee_.position(player_).value();
    narrow(position, view_);
    Adviser adviser(position, AdviceGoal::placement, weights);
    const Moves& moves = referee_.moves(player_);
    const auto rows = options_of(adviser, moves.empty() ? Moves{{MoveType::pass}} : moves, silent_on_);
    const Appraisal& best =
        *std::ranges::max_element(rows, {}, [](const Appraisal& row) { return row.worth.final_points; });
    if (must_settle || best.move.type != MoveType::pass) rival_.outcome = outcome_of(best, Outcome(best.forecast));
}

void Rival::hear_of(const Appraisal& best, bool passed) {
    if (made_.outcome || (passed && best.move.type == MoveType::pass)) return;
    made_.outcome = outcome_of(best, Outcome(best.forecast));
}

void Rival::end_round(const Event& ending) {
    const auto* win = std::get_if<event::Hora>(&ending);
    const bool is_exhausted = referee_.position(player_).value().tiles_left == 0;
    for (Branch* branch : {&made_, &rival_}) {
        if (branch->outcome) continue;
        const Fate in_draw = branch->is_tenpai ? draw_in_tenpai : draw_in_noten;
        const Fate in_win = win != nullptr && win->actor == win->target ? other_tsumo : other_ron;
        branch->outcome = Outcome(win == nullptr && is_exhausted ? in_draw : in_win);
    }
}

std::optional<PairLesson> Rival::lesson() const {
    if (is_void_ || !made_.outcome || !rival_.outcome) return {};
    return PairLesson{{made_.input, *made_.outcome}, {rival_.input, *rival_.outcome}};
}

}  // namespace haisai::arena
