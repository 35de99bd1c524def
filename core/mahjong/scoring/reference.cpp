#include "mahjong/scoring/reference.hpp"

namespace haisai::mahjong {
namespace {

PointsEntry points_entry(int han, std::optional<int> fu, int yakuman, const Rules& rules) {
    const int counted_fu = fu.value_or(30);
    const auto paid = [&](bool dealer, bool tsumo) -> std::optional<Payments> {
        if (!can_score(han, counted_fu, tsumo)) return {};
        return payments_of(base_points(han, counted_fu, yakuman, rules), dealer, tsumo, rules);
    };
    return {han,
            fu,
            limit_of(han, counted_fu, yakuman, rules),
            {paid(true, false), paid(true, true)},
            {paid(false, false), paid(false, true)}};
}

}  // namespace

ScoringReference scoring_reference(const Rules& rules) {
    ScoringReference tables;
    for (int number = 0; number < yaku_count; ++number) {
        const auto yaku = static_cast<Yaku>(number);
        if ((yaku == Yaku::renhou && !rules.renhou) || (yaku == Yaku::sanshoku && rules.is_for_three())) continue;
        const bool is_barred_open = yaku == Yaku::tanyao && !rules.open_tanyao;
        tables.yaku.push_back(
            {yaku, han_of(yaku, true), is_barred_open ? 0 : han_of(yaku, false), yakuman_of(yaku, rules)});
    }
    for (const int fu : all_fu) {
        for (int han = 1; han <= 4; ++han) tables.points.push_back(points_entry(han, fu, 0, rules));
    }
    for (const int han : {5, 6, 8, 11, 13}) tables.points.push_back(points_entry(han, {}, han == 13 ? 1 : 0, rules));
    return tables;
}

}  // namespace haisai::mahjong
