#include "mahjong/scoring/yaku.hpp"

#include <array>

namespace haisai::mahjong {
namespace {

struct YakuRow {
    const char* key;
    std::uint8_t closed_han;
    std::uint8_t open_han;
};

constexpr std::array<YakuRow, yaku_count> rows{{
    {"riichi", 1, 0},         {"double-riichi", 2, 0}, {"ippatsu", 1, 0},         {"menzen-tsumo", 1, 0},
    {"rinshan", 1, 1},        {"chankan", 1, 1},       {"haitei", 1, 1},          {"houtei", 1, 1},
    {"pinfu", 1, 0},          {"tanyao", 1, 1},        {"iipeikou", 1, 0},        {"seat-wind", 1, 1},
    {"round-wind", 1, 1},     {"haku", 1, 1},          {"hatsu", 1, 1},           {"chun", 1, 1},
    {"chiitoitsu", 2, 0},     {"sanshoku", 2, 1},      {"ittsu", 2, 1},           {"chanta", 2, 1},
    {"toitoi", 2, 2},         {"sanankou", 2, 2},      {"sanshoku-doukou", 2, 2}, {"sankantsu", 2, 2},
    {"shousangen", 2, 2},     {"honroutou", 2, 2},     {"ryanpeikou", 3, 0},      {"junchan", 3, 2},
    {"honitsu", 3, 2},        {"chinitsu", 6, 5},      {"renhou", 5, 0},          {"tenhou", 0, 0},
    {"chiihou", 0, 0},        {"kokushi", 0, 0},       {"kokushi-13", 0, 0},      {"suuankou", 0, 0},
    {"suuankou-tanki", 0, 0}, {"daisangen", 0, 0},     {"shousuushii", 0, 0},     {"daisuushii", 0, 0},
    {"tsuuiisou", 0, 0},      {"ryuuiisou", 0, 0},     {"chinroutou", 0, 0},      {"chuuren", 0, 0},
    {"junsei-chuuren", 0, 0}, {"suukantsu", 0, 0},
}};

constexpr YakuSet may_count_double{Yaku::kokushi_13, Yaku::suuankou_tanki, Yaku::daisuushii, Yaku::junsei_chuuren};

}  // namespace

std::string_view yaku_key(Yaku yaku) { return rows[static_cast<int>(yaku)].key; }

int han_of(Yaku yaku, bool closed) {
    const YakuRow& row = rows[static_cast<int>(yaku)];
    return closed ? row.closed_han : row.open_han;
}

int yakuman_of(Yaku yaku, const Rules& rules) {
    if (!all_yakuman.contains(yaku)) return 0;
    return rules.double_yakuman && may_count_double.contains(yaku) ? 2 : 1;
}

}  // namespace haisai::mahjong
