#include "advice.hpp"

#include "mahjong/advice/threats.hpp"

namespace haisai::wasm {

struct AdviceOptions {
    AdviceGoal goal = AdviceGoal::placement;
};

namespace {

Checked<std::vector<AdviceRow>> advise_on(const Position& position, AdviceOptions options) {
    return advise(position, options.goal);
}

std::vector<OpponentThreat> threats_at(const UnfinishedPosition& position) { return threats_of(position); }

int tiles_left_assumed(const UnfinishedPosition& position) { return assumed_tiles_left(position); }

}  // namespace

HAISAI_BINDINGS(advice, bind<advise_on>("advise", "position", "options"), bind<threats_at>("threats", "position"),
                bind<tiles_left_assumed>("assumedTilesLeft", "position"))

}  // namespace haisai::wasm
