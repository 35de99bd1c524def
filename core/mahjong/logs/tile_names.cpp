#include "mahjong/logs/tile_names.hpp"

namespace haisai::mahjong {
namespace {

constexpr std::string_view honours = "ESWNPFC";
constexpr std::string_view suits = "mps";
constexpr int first_red = 51;

}  // namespace

std::string mjai_name(Tile tile) {
    const Kind kind = tile.kind();
    if (is_honour(kind)) return {honours[kind - first_wind]};
    std::string name{static_cast<char>('0' + rank_of(kind)), suits[suit_of(kind)]};
    if (tile.is_red()) name += 'r';
    return name;
}

std::optional<Tile> from_mjai_name(std::string_view name) {
    if (name.size() == 1 && honours.contains(name[0]))
        return Tile(first_wind + static_cast<int>(honours.find(name[0])));
    const bool red = name.size() == 3 && name[0] == '5' && name[2] == 'r';
    if ((name.size() != 2 && !red) || name[0] < '1' || name[0] > '9' || !suits.contains(name[1])) return std::nullopt;
    return Tile(kind_of(static_cast<int>(suits.find(name[1])), name[0] - '0'), red);
}

int tenhou_number(Tile tile) {
    const int suit = suit_of(tile.kind());
    return tile.is_red() ? first_red + suit : 10 * (suit + 1) + rank_of(tile.kind());
}

std::optional<Tile> from_tenhou_number(int number) {
    if (number >= first_red && number < first_red + honour_suit) return Tile(kind_of(number - first_red, 5), true);
    const int suit = number / 10 - 1;
    const int rank = number % 10;
    if (suit < 0 || suit >= suit_count || rank < 1 || rank > ranks_in(suit)) return std::nullopt;
    return Tile(kind_of(suit, rank));
}

}  // namespace haisai::mahjong
