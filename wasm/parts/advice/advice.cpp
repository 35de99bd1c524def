#include "advice.hpp"

#include "mahjong/danger/threats.hpp"
#include "mahjong/table/progress.hpp"

namespace haisai::wasm {

namespace {

Checked<std::vector<ExplainedRow>> advise_on(const Position& position, const AdviceOptions& options) {
    return advise_with_reasons(position, options.goal);
}

std::vector<OpponentThreat> threats_at(const UnfinishedPosition& position) { return threats_of(position); }

int tiles_left_assumed(const UnfinishedPosition& position) { return assumed_tiles_left(position); }

}  // namespace

EMSCRIPTEN_BINDINGS(advice) {
    /// A row for each legal move, best first. The same position always gives the same rows.
    bind<advise_on>("advise", "position", "options");
    /// What the table tells of each other seat, in riichi or not, from East.
    bind<threats_at>("threats", "position");
    /// The tiles left that every estimate counts on: a bare hand, with no river and no `tilesLeft`, is at its seventh
    /// turn.
    bind<tiles_left_assumed>("assumedTilesLeft", "position");
}

}  // namespace haisai::wasm
