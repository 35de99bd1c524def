#include "mahjong/advice/advice.hpp"

#include <algorithm>
#include <cassert>

namespace haisai::mahjong {
namespace {

AdviceRow row_of(const Appraisal& row, double gap, const Scene& scene) {
    const auto chance = [](float value) { return std::clamp<double>(value, 0, 1); };
    const PlaceChances& places = row.worth.places;
    const TileSet accepts = !row.facts ? TileSet() : row.facts->tenpai ? row.facts->tenpai->waits : row.facts->accepted;
    return {.move = row.move,
            .win = chance(row.win()),
            .deal_in = chance(row.deal_in()),
            .deal_in_now = chance(row.deal_in_now),
            .points = row.worth.points,
            .places = {chance(places[0]), chance(places[1]), chance(places[2]), chance(places[3])},
            .final_points = row.worth.final_points,
            .cost = 1000 * gap,
            .close = gap < advice_noise,
            .discard = row.discard,
            .shanten = row.facts.transform([](const HandFacts& facts) { return facts.shanten; }),
            .accepts = accepts,
            .left = scene.unseen.copies_of(accepts),
            .win_points = win_points_of(row, scene.position.seat)};
}

}  // namespace

Checked<std::vector<AdviceRow>> advise(const Position& position, AdviceGoal goal, Effort effort) {
    if (auto four = whole_number(position.rules.players, max_seats, max_seats, "rules.players"); !four)
        return std::unexpected(four.error());
    const auto moves = legal_moves(position);
    if (!moves) return std::unexpected(moves.error());
    const Hand& hand = position.hand;
    if (position.discards.riichi && shanten(hand.has_drawn() ? hand.without(hand.tiles.back()) : hand) > 0)
        return refuse(ErrorCode::contradiction, Reason::riichi_before_tenpai, "riichi");
    std::vector<AdviceRow> rows;
    if (moves->empty()) return rows;
    Adviser adviser(position, goal);
    std::vector<Appraisal> weighed = adviser.weigh_all(*moves);
    if (effort == Effort::full) adviser.take_second_look(weighed);
    for (int index = 0; index < std::ssize(weighed); ++index) {
        rows.push_back(
            row_of(weighed[index], weighed.front().merit(goal) - weighed[index].merit(goal), adviser.scene()));
        rows.back().reasons = reasons_for(weighed, index, adviser);
    }
    // The first row is close if the next is.
    rows.front().close = rows.size() > 1 && rows[1].close;
    return rows;
}

Move best_move(const Position& position, Effort effort, const AdviceWeights& weights) {
    const Moves moves = legal_moves(situation_of(position));
    assert(!moves.empty());
    Adviser adviser(position, AdviceGoal::placement, weights);
    std::vector<Appraisal> rows = adviser.weigh_all(moves);
    if (effort == Effort::full) adviser.take_second_look(rows);
    return rows.front().move;
}

}  // namespace haisai::mahjong
