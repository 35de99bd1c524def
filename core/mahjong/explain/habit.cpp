#include "mahjong/explain/habit.hpp"

#include "mahjong/explain/reasons.hpp"

namespace haisai::mahjong {
namespace {

class HabitFinder {
public:
    HabitFinder(std::span<const AdviceRow> rows, int place, const Defence& defence)
        : advised_(rows.front()), played_(rows[place]), stance_(defence.stance_of(played_, rows)) {}

    Habit operator()(const because::Place&) const { return Habit::ignores_place; }
    Habit operator()(const because::Wins&) const { return Habit::lets_win_go; }
    Habit operator()(const because::InFuriten&) const { return Habit::takes_poor_wait; }
    Habit operator()(const because::WithoutYaku&) const { return Habit::drops_yaku; }
    Habit operator()(const because::HeadsFor&) const { return Habit::drops_yaku; }
    Habit operator()(const because::KeepsDora&) const { return Habit::drops_dora; }
    Habit operator()(const because::KeepsSafeTile&) const { return Habit::spends_safe_tiles; }

    Habit operator()(const because::Pushes&) const {
        if (played_.shanten > advised_.shanten && advised_.shanten == 0) return Habit::folds_tenpai;
        return stance_ && stance_->type != Stance::Type::push ? Habit::folds_early : Habit::other;
    }

    Habit operator()(const because::Safer& reason) const {
        if (!stance_) return Habit::other;
        if (stance_->type == Stance::Type::fold || played_.win <= advised_.win)
            return played_.shanten == 0 ? Habit::other : Habit::folds_with_risky_tile;
        if (played_.shanten == 0) return Habit::pushes_tenpai;
        const bool is_dealer = reason.worse && reason.worse->seat == Wind::east;
        if (played_.shanten == 1) return is_dealer ? Habit::pushes_one_away_at_dealer : Habit::pushes_one_away;
        return is_dealer ? Habit::pushes_far_at_dealer : Habit::pushes_far;
    }

    Habit operator()(const because::Shape& reason) const {
        using Measure = because::Shape::Measure;
        if (reason.measure == Measure::shanten) return stance_ ? Habit::folds_early : Habit::steps_back;
        if (reason.measure == Measure::reshapes) return Habit::clings_to_shanten;
        return played_.shanten == 0 || reason.measure == Measure::good_waits ? Habit::takes_poor_wait
                                                                             : Habit::narrows_hand;
    }

    Habit operator()(const because::RiichiOrNot&) const {
        return played_.move.type == MoveType::riichi ? Habit::declares_too_readily : Habit::stays_silent;
    }

    Habit operator()(const because::CallOrNot& reason) const {
        if (reason.cause == because::CallOrNot::Cause::tenpai) return Habit::misses_tenpai_payment;
        if (played_.move.type == MoveType::pass) return Habit::passes_calls;
        return reason.cause == because::CallOrNot::Cause::no_yaku ? Habit::calls_without_yaku
                                                                  : Habit::calls_too_readily;
    }

    Habit operator()(const because::KanOrNot&) const {
        return played_.move.type == MoveType::kan ? Habit::makes_kan : Habit::passes_kan;
    }

    Habit operator()(const because::Differs& reason) const {
        return reason.figure == because::Figure::tenpai_at_draw ? Habit::misses_tenpai_payment : Habit::other;
    }

    Habit operator()(const auto&) const { return Habit::other; }

private:
    const AdviceRow& advised_;
    const AdviceRow& played_;
    std::optional<Stance> stance_;
};

}  // namespace

Habit habit_of(std::span<const AdviceRow> rows, int place, const Position& position) {
    const Defence defence(position);
    const std::vector<AdviceReason> reasons = reasons_for(rows, place, position, defence);
    // Before the last round the place only tips a balance, and the habit is in the cause that follows it.
    return std::visit(HabitFinder(rows, place, defence), is_last_round(position) ? reasons.front() : reasons.back());
}

}  // namespace haisai::mahjong
