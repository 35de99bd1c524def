#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "mahjong/table/rules.hpp"

namespace haisai::mahjong {

/// In the order a score lists them. The yakuman start at `tenhou`.
enum class Yaku : std::uint8_t {
    riichi,
    double_riichi,
    ippatsu,
    menzen_tsumo,
    rinshan,
    chankan,
    haitei,
    houtei,
    pinfu,
    tanyao,
    iipeikou,
    seat_wind,
    round_wind,
    haku,
    hatsu,
    chun,
    chiitoitsu,
    sanshoku,
    ittsu,
    chanta,
    toitoi,
    sanankou,
    sanshoku_doukou,
    sankantsu,
    shousangen,
    honroutou,
    ryanpeikou,
    junchan,
    honitsu,
    chinitsu,
    renhou,
    tenhou,
    chiihou,
    kokushi,
    kokushi_13,
    suuankou,
    suuankou_tanki,
    daisangen,
    shousuushii,
    daisuushii,
    tsuuiisou,
    ryuuiisou,
    chinroutou,
    chuuren,
    junsei_chuuren,
    suukantsu,
};
inline constexpr int yaku_count = static_cast<int>(Yaku::suukantsu) + 1;

/// A set of yaku, iterated in their order.
class YakuSet {
public:
    struct Iterator {
        std::uint64_t rest;

        constexpr Yaku operator*() const { return static_cast<Yaku>(std::countr_zero(rest)); }
        constexpr void operator++() { rest &= rest - 1; }
        constexpr bool operator==(const Iterator&) const = default;
    };

    constexpr YakuSet() = default;
    explicit constexpr YakuSet(std::uint64_t bits) : bits_(bits) {}
    constexpr YakuSet(std::initializer_list<Yaku> members) {
        for (const Yaku yaku : members) add_if(true, yaku);
    }

    constexpr void add_if(bool holds, Yaku yaku) { bits_ |= std::uint64_t{holds} << static_cast<int>(yaku); }
    [[nodiscard]] constexpr bool contains(Yaku yaku) const { return (bits_ >> static_cast<int>(yaku) & 1) != 0; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr int size() const { return std::popcount(bits_); }
    /// Bit `i` stands for the yaku numbered `i`.
    [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }
    [[nodiscard]] constexpr Iterator begin() const { return {bits_}; }
    [[nodiscard]] constexpr Iterator end() const { return {0}; }

    constexpr YakuSet operator|(YakuSet other) const { return YakuSet(bits_ | other.bits_); }
    constexpr YakuSet operator&(YakuSet other) const { return YakuSet(bits_ & other.bits_); }
    constexpr bool operator==(const YakuSet&) const = default;

private:
    std::uint64_t bits_ = 0;
};

inline constexpr YakuSet all_yakuman((std::uint64_t{1} << yaku_count) -
                                     (std::uint64_t{1} << static_cast<int>(Yaku::tenhou)));

/// A stable name for programs, such as "menzen-tsumo": the enumerator with hyphens.
[[nodiscard]] std::string_view yaku_key(Yaku yaku);

/// 0 for a yakuman.
[[nodiscard]] int han_of(Yaku yaku, bool closed);

/// How many yakuman it counts as; 0 for any other yaku.
[[nodiscard]] int yakuman_of(Yaku yaku, const Rules& rules);

}  // namespace haisai::mahjong
