#include "mahjong/review/version.hpp"

#include "common/fingerprint.hpp"
#include "mahjong/review/judgement.hpp"
#include "mahjong/table/position_text.hpp"
#include "mahjong/table/rule_presets.hpp"

namespace haisai::mahjong {
namespace {

/// Raise it when decisions are found, graded or sorted into kinds in another way.
constexpr int judging_revision = 3;

std::vector<PositionText> probes() {
    const OpponentText riichi{Wind::west, {.river = "1z9p6m4s", .riichi = 3}};
    const OpponentText flush{Wind::north, {.river = "5m6p4m"}, "[123s][777z]"};
    return {
        {.hand = "1479m2258p369s157z", .dora = "3s", .tiles_left = 68},
        {.hand = "23469m345p1267s11z", .dora = "1m", .opponents = {riichi, flush}, .tiles_left = 40},
        {.hand = "2344m067p234688s1z",
         .round = Wind::south,
         .seat = Wind::east,
         .round_number = 4,
         .scores = ScoresText{21000, 38000, 26000, 15000},
         .tiles_left = 30},
        {.hand = "3344m2279p45s555z", .offer = OfferText{"2p", Wind::east}},
        {.hand = "2222m345p67s1z4m[555z]", .opponents = {riichi}, .tiles_left = 6},
        {.hand = "199m345p1267s1154z", .opponents = {{Wind::west, {.river = "1z9p4s"}}}, .rules = presets::tenhou_3},
    };
}

}  // namespace

std::string review_version() {
    Fingerprint fingerprint;
    const auto add = [&](double figure) { fingerprint.add(figure); };
    add(judging_revision);
    add(major_cost);
    for (const PositionText& probe : probes()) {
        const auto rows = advise(*read_position(probe));
        for (const AdviceRow& row : *rows) {
            for (const double figure : {row.final_points, row.win, row.deal_in, row.margin}) add(figure);
        }
    }
    return fingerprint.text();
}

}  // namespace haisai::mahjong
