#include "arena/options.hpp"

namespace haisai::arena {

void narrow(Position& position, View view) {
    if (view == View::whole) return;
    for (Opponent& opponent : position.opponents) {
        opponent.discards.tsumogiri.clear();
        opponent.discards.claims.clear();
    }
    if (view == View::threats_only)
        std::erase_if(position.opponents,
                      [](const Opponent& each) { return !each.discards.riichi && each.calls.empty(); });
}

TileSet held_waits(const Appraisal& move) {
    return move.move.type == MoveType::discard && move.facts->holds_silently ? move.facts->tenpai->waits : TileSet();
}

std::vector<Appraisal> options_of(Adviser& adviser, const Moves& moves, TileSet silent_on) {
    std::vector<Appraisal> rows;
    rows.reserve(moves.size());
    for (const Move& move : moves) rows.push_back(adviser.weigh(move));
    if (silent_on.empty()) return rows;
    const Scene& scene = adviser.scene();
    const bool is_threatened = std::ranges::any_of(scene.profiles, &Profile::is_likely_waiting);
    std::erase_if(rows, [&](const Appraisal& row) {
        if (!row.facts) return false;
        const TileSet waits = row.facts->tenpai ? row.facts->tenpai->waits : TileSet();
        const bool is_wider = scene.copies_of(waits) > scene.copies_of(silent_on);
        if (row.move.type == MoveType::riichi) return !is_wider;
        return !is_threatened && !is_wider && (waits != silent_on || !row.facts->holds_silently) &&
               row.move.type != MoveType::pass && row.discard != scene.position.hand.tiles.back();
    });
    return rows;
}

}  // namespace haisai::arena
