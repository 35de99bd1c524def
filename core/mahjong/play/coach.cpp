#include "mahjong/play/coach.hpp"

#include "mahjong/engine/judge.hpp"

namespace haisai::mahjong {

Checked<Coaching> coach(const Position& position, const Move& move, const AdviceGoal& goal) {
    return judge_move(position, move, goal).transform([](const Judgement& judgement) {
        return Coaching{judgement.cost, judgement.grade == MoveGrade::major, judgement.advised};
    });
}

}  // namespace haisai::mahjong
