#pragma once

// How tiles, rules and positions cross, for every part that takes or gives them.

#include "boundary/bind.hpp"
#include "mahjong/danger/safety.hpp"
#include "mahjong/shape/waits.hpp"
#include "mahjong/table/position_text.hpp"
#include "mahjong/table/rule_presets.hpp"
#include "mahjong/tiles/notation.hpp"
#include "mahjong/tiles/writing.hpp"

namespace haisai::wasm {

using namespace mahjong;

template <>
inline constexpr Layout layout<Wind>{.spelling = Spelling::initial};
template <>
inline constexpr Layout layout<Form>{.spelling = Spelling::camel};
template <>
inline constexpr Layout layout<WaitShape>{.spelling = Spelling::camel};
template <>
inline constexpr Layout layout<SafetyLabel>{.spelling = Spelling::camel};
template <>
inline constexpr Layout layout<Rules>{.choices = "players:3,4 double_wind_pair_fu:2,4"};
template <>
inline constexpr Layout layout<ClaimText>{
    .name = "Claim", .required = "call from tile", .omits_absent = true, .has_one_type = true};
template <>
inline constexpr Layout layout<OfferText>{
    .name = "Offer", .required = "tile from", .omits_empty = true, .has_one_type = true};
template <>
inline constexpr Layout layout<ScoresText>{
    .name = "Scores", .required = "E S W", .omits_absent = true, .has_one_type = true};
template <>
inline constexpr Layout layout<DiscardsText>{.name = "Discards", .omits_empty = true};
template <>
inline constexpr Layout layout<OpponentText>{
    .name = "Opponent", .required = "seat", .inlined = "discards", .omits_empty = true};
template <>
inline constexpr Layout layout<PositionText>{.name = "Position",
                                             .required = "hand",
                                             .inlined = "discards",
                                             .typed = "rules:Partial<Rules>",
                                             .omits_empty = true};

/// "3m", "0p" (a red five), or "1z" to "7z": East, South, West, North, white, green, red.
using TileName = std::string;

/// An argument takes any notation.
template <>
struct Convert<Tile> : Via<Tile, Text> {
    static Checked<Tile> in(const Text& text) { return parse_tile(text.utf8); }
    static const val& write(Tile tile);
    static std::string type(Types& types) { return types.declare("Tile", "string", "wasm::TileName"); }
};

/// ["1m", "4m"]
template <>
struct Convert<TileSet> : Convert<std::vector<Tile>> {
    static val write(TileSet kinds);
};

/// "123m55p"
template <>
struct Convert<Counts> : Via<Counts, std::string> {
    static std::string out(const Counts& counts) { return write_counts(counts); }
};

/// "123m55p[777z]"
template <>
struct Convert<Hand> : Via<Hand, std::string> {
    static std::string out(const Hand& hand) { return write_hand(hand); }
};

/// Tiles in any notation.
template <>
struct Convert<Notation> : Via<Notation, std::string> {
    static Checked<Notation> in(std::string_view text) { return parse_notation(text); }
};

/// In an argument, a preset's key stands for its rules.
template <>
struct Convert<Rules> {
    static bool read(Reader& in, const val& given, Rules& rules);
    static val write(const Rules& rules);
    static std::string type(Types& types);
};

extern template struct Record<PositionText>;

/// In an argument, a text of tiles stands for a position with that hand.
template <>
struct Convert<Position> {
    static bool read(Reader& in, const val& given, Position& position);
    static val write(const Position& position) { return wasm::write(write_position(position)); }
    static std::string type(Types& types);
};

/// Lets through a hand of 3n tiles, so the page can ask between two clicks.
struct UnfinishedPosition : Position {};

template <>
struct Convert<UnfinishedPosition> : Convert<Position> {
    static bool read(Reader& in, const val& given, UnfinishedPosition& position);
};

/// By `Tile::code()`, with "" for the red tiles that don't exist.
[[nodiscard]] std::vector<std::string> names_by_code(std::string (*name_of)(Tile));

/// ["123m", "55p", "[777z]"]
[[nodiscard]] std::vector<std::string> group_names(const std::vector<Group>& groups, const Calls& calls = {});

}  // namespace haisai::wasm
