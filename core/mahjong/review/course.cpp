#include "mahjong/review/course.hpp"

#include "mahjong/engine/model.hpp"
#include "mahjong/game/referee.hpp"

namespace haisai::mahjong {
namespace {

CoursePoint point_at(const Books& books, const Rules& rules) {
    CoursePoint point{books.is_over ? final_scores(books, rules) : books.scores};
    for (int player = 0; player < rules.players; ++player)
        point.places.push_back(in_play(
            engine::final_outlook(books, player, rules, engine::fitted_model(rules).rates.places).places, rules));
    return point;
}

}  // namespace

Checked<std::vector<CoursePoint>> course_of(const Game& game) {
    auto referee = replay(game);
    if (!referee) return std::unexpected(referee.error());
    if (referee->stage() == Referee::Stage::round_decided) {
        if (auto closed = referee->apply(event::EndKyoku{}); !closed) return std::unexpected(closed.error());
    }
    std::vector<CoursePoint> course;
    for (const RoundRecord& round : referee->rounds()) course.push_back(point_at(round.books, game.rules));
    if (!course.empty() && referee->stage() != Referee::Stage::in_round)
        course.push_back(point_at(referee->books(), game.rules));
    return course;
}

}  // namespace haisai::mahjong
