#include "mahjong/logs/tenhou_result.hpp"

#include <algorithm>

#include "mahjong/logs/tenhou_words.hpp"

namespace haisai::mahjong {
namespace {

constexpr auto wind_names = std::to_array<std::string_view>({"東", "南", "西", "北"});
/// By `Limit`.
constexpr auto limit_names = std::to_array<std::string_view>({"", "満貫", "跳満", "倍満", "三倍満", "役満", "役満"});

struct YakuName {
    Yaku yaku;
    std::string_view text;
};

// clang-format off
constexpr auto yaku_names = std::to_array<YakuName>({
    {Yaku::riichi, "立直"}, {Yaku::double_riichi, "両立直"}, {Yaku::ippatsu, "一発"},
    {Yaku::rinshan, "嶺上開花"}, {Yaku::chankan, "槍槓"}, {Yaku::haitei, "海底摸月"}, {Yaku::houtei, "河底撈魚"},
    {Yaku::menzen_tsumo, "門前清自摸和"},
    {Yaku::pinfu, "平和"}, {Yaku::tanyao, "断幺九"}, {Yaku::iipeikou, "一盃口"}, {Yaku::seat_wind, "自風 "},
    {Yaku::round_wind, "場風 "}, {Yaku::haku, "役牌 白"}, {Yaku::hatsu, "役牌 發"}, {Yaku::chun, "役牌 中"},
    {Yaku::chiitoitsu, "七対子"}, {Yaku::sanshoku, "三色同順"}, {Yaku::ittsu, "一気通貫"}, {Yaku::chanta, "混全帯幺九"},
    {Yaku::toitoi, "対々和"}, {Yaku::sanankou, "三暗刻"}, {Yaku::sanshoku_doukou, "三色同刻"}, {Yaku::sankantsu, "三槓子"},
    {Yaku::shousangen, "小三元"}, {Yaku::honroutou, "混老頭"}, {Yaku::ryanpeikou, "二盃口"}, {Yaku::junchan, "純全帯幺九"},
    {Yaku::honitsu, "混一色"}, {Yaku::chinitsu, "清一色"}, {Yaku::renhou, "人和"}, {Yaku::tenhou, "天和"},
    {Yaku::chiihou, "地和"}, {Yaku::kokushi, "国士無双"}, {Yaku::kokushi_13, "国士無双１３面"}, {Yaku::suuankou, "四暗刻"},
    {Yaku::suuankou_tanki, "四暗刻単騎"}, {Yaku::daisangen, "大三元"}, {Yaku::shousuushii, "小四喜"},
    {Yaku::daisuushii, "大四喜"}, {Yaku::tsuuiisou, "字一色"}, {Yaku::ryuuiisou, "緑一色"}, {Yaku::chinroutou, "清老頭"},
    {Yaku::chuuren, "九蓮宝燈"}, {Yaku::junsei_chuuren, "純正九蓮宝燈"}, {Yaku::suukantsu, "四槓子"},
});
// clang-format on
static_assert(yaku_names.size() == yaku_count);

/// "30符4飜7700点", "満貫2000-4000点", "跳満6000点∀": without honba or sticks.
std::string points_text(const WinRecord& win, const WinValue& value, bool is_dealer, const Rules& rules) {
    const std::string size = value.limit == Limit::none
                                 ? std::to_string(value.score.fu) + "符" + std::to_string(value.han) + "飜"
                                 : std::string(limit_names[static_cast<int>(value.limit)]);
    if (win.from != win.player) return size + std::to_string(value.points) + "点";
    const Payments paid =
        payments_of(base_points(value.han, value.score.fu, value.score.yakuman, rules), is_dealer, true, rules);
    return size + std::to_string(paid.each_non_dealer) + (is_dealer ? "点∀" : "-" + std::to_string(paid.dealer) + "点");
}

/// The viewer wants each line to end in "飜)" or "役満)".
std::string yaku_line(std::string_view name, int han) {
    return std::string(name) + (han == 0 ? "(役満)" : "(" + std::to_string(han) + "飜)");
}

boost::json::array win_details(const WinRecord& win, const ScoredHand& scored, const Books& books, const Rules& rules) {
    boost::json::array details{win.player, win.from, win.liable.value_or(win.player),
                               points_text(win, scored.value, win.player == books.dealer, rules)};
    for (const auto& [yaku, text] : yaku_names) {
        if (!scored.value.score.yaku.contains(yaku)) continue;
        std::string name(text);
        if (yaku == Yaku::seat_wind) name += wind_names[index_of(books.seat_of(win.player))];
        if (yaku == Yaku::round_wind) name += wind_names[index_of(books.wind())];
        details.emplace_back(yaku_line(name, han_of(yaku, scored.hand.is_closed())));
    }
    if (scored.dora.dora > 0) details.emplace_back(yaku_line("ドラ", scored.dora.dora));
    if (scored.dora.red > 0) details.emplace_back(yaku_line("赤ドラ", scored.dora.red));
    if (scored.dora.ura > 0) details.emplace_back(yaku_line("裏ドラ", scored.dora.ura));
    return details;
}

std::string_view draw_name(const RoundRecord& round, Ending ending) {
    const auto tenpai = std::ranges::count(round.tenpai, true);
    if (ending == Ending::exhaustive_draw && tenpai == std::ssize(round.tenpai)) return tenhou_words::all_tenpai;
    if (ending == Ending::exhaustive_draw && tenpai == 0) return tenhou_words::all_noten;
    return std::ranges::find(tenhou_words::draws, ending, &tenhou_words::DrawName::ending)->text;
}

}  // namespace

boost::json::array for_four_seats(const PlayerList<int>& scores) {
    boost::json::array seats(scores.begin(), scores.end());
    seats.resize(max_seats, 0);
    return seats;
}

boost::json::array tenhou_result(const RoundRecord& round, const Rules& rules) {
    if (!round.ending) return boost::json::array{tenhou_words::unknown};
    boost::json::array result{is_win(*round.ending) ? tenhou_words::win : draw_name(round, *round.ending)};
    for (const WinRecord& win : round.wins) {
        assert(win.scored);
        result.emplace_back(for_four_seats(win.deltas));
        result.push_back(win_details(win, *win.scored, round.books, rules));
    }
    if (!is_win(*round.ending) && round.deltas != PlayerList<int>(rules.players))
        result.emplace_back(for_four_seats(round.deltas));
    return result;
}

}  // namespace haisai::mahjong
