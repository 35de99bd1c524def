#include "mahjong/table/position_text.hpp"
#include "mahjong/tiles/writing.hpp"

namespace haisai::mahjong {
namespace {

DiscardsText write_discards(const Discards& discards) {
    DiscardsText text{.river = write_tiles(discards.river),
                      .called = {discards.called.begin(), discards.called.end()},
                      .riichi = discards.riichi,
                      .passed = write_tiles(discards.passed),
                      .tsumogiri = {discards.tsumogiri.begin(), discards.tsumogiri.end()},
                      .double_riichi = discards.double_riichi,
                      .ippatsu = discards.ippatsu};
    if (discards.norths > 0) text.norths = discards.norths;
    for (const Claim& claim : discards.claims) {
        text.claims.push_back({static_cast<double>(claim.call), claim.from, tile_name(claim.tile), claim.turn,
                               claim.added.transform([](Tile tile) { return tile_name(tile); })});
    }
    return text;
}

}  // namespace

ScoresText write_scores(const BySeat<int>& scores, const Rules& rules) {
    const auto score = [&](Wind seat) { return static_cast<double>(scores[index_of(seat)]); };
    ScoresText text{score(Wind::east), score(Wind::south), score(Wind::west)};
    if (!rules.is_for_three()) text.N = score(Wind::north);
    return text;
}

PositionText write_position(const Position& position) {
    PositionText text{.hand = write_hand(position.hand),
                      .round = position.round,
                      .seat = position.seat,
                      .dora = write_tiles(position.indicators),
                      .seen = write_tiles(position.seen),
                      .discards = write_discards(position.discards),
                      .rules = position.rules,
                      .round_number = static_cast<double>(position.round_number),
                      .honba = static_cast<double>(position.honba),
                      .sticks = position.sticks,
                      .tiles_left = position.tiles_left,
                      .replacement = position.turn.replacement,
                      .declaring = position.turn.declaring};
    for (const Opponent& opponent : position.opponents) {
        text.opponents.push_back(
            {opponent.seat, write_discards(opponent.discards), write_hand({.calls = opponent.calls})});
    }
    if (position.scores) text.scores = write_scores(*position.scores, position.rules);
    if (const auto& offer = position.offer) text.offer = {tile_name(offer->tile), offer->from, offer->type};
    if (position.turn.just_called) text.just_called = tile_name(*position.turn.just_called);
    return text;
}

}  // namespace haisai::mahjong
