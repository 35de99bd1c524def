// Times the core's scoring, as a search calls it, on the wins that score.bench.mjs writes to standard input.
// Prints the seconds for one win and the sum of all their points.

#include <chrono>
#include <iostream>

#include "mahjong/scoring/conflicts.hpp"
#include "mahjong/scoring/dora.hpp"
#include "mahjong/scoring/scorer.hpp"
#include "mahjong/tiles/notation.hpp"

using namespace haisai::mahjong;

namespace {

struct Case {
    Position position;
    std::vector<Tile> ura;
    WinFlags flags;
};

/// "-" stands for no tiles.
std::vector<Tile> read_tiles() {
    std::string text;
    std::cin >> text;
    return text == "-" ? std::vector<Tile>() : parse_notation(text)->loose_tiles();
}

std::vector<Case> read_cases() {
    std::vector<Case> cases;
    for (std::string hand; std::cin >> hand;) {
        Case& each = cases.emplace_back();
        Position& position = each.position;
        Rules& rules = position.rules;
        position.hand = *parse_hand(hand);
        position.indicators = read_tiles();
        each.ura = read_tiles();
        int round = 0;
        int seat = 0;
        std::cin >> round >> seat >> rules.open_tanyao >> rules.double_yakuman >> rules.counted_yakuman >>
            rules.round_up_mangan >> rules.double_wind_pair_fu >> rules.stacked_yakuman >> each.flags.tsumo;
        for (const WinSwitch one : win_switches) std::cin >> each.flags.*one.flag;
        position.round = static_cast<Wind>(round);
        position.seat = static_cast<Wind>(seat);
    }
    return cases;
}

int points_of(const Case& each) {
    const Position& position = each.position;
    const Hand& hand = position.hand;
    const Counts concealed = hand.counts();
    const WinningHand won{
        concealed, hand.tiles.back().kind(), hand.calls, position.round, position.seat, each.flags, position.rules};
    return with_dora(*best_score(won), count_dora(hand, position.indicators, each.ura, position.rules).total(), won)
        .points;
}

}  // namespace

int main() {
    const std::vector<Case> cases = read_cases();
    double best = 1e9;
    long long sum = 0;
    for (int run = 0; run < 60; ++run) {
        const auto start = std::chrono::steady_clock::now();
        sum = 0;
        for (const Case& each : cases) sum += points_of(each);
        best = std::min(best, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    std::cout << best / static_cast<double>(cases.size()) << ' ' << sum << '\n';
}
