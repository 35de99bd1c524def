#pragma once

// How tiles, rules and positions cross, for every part that takes or gives them.

#include "boundary/bind.hpp"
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
inline constexpr Layout layout<Rules>{.choices = "double_wind_pair_fu:2,4"};
template <>
inline constexpr Layout layout<ClaimText>{.required = "call from tile", .omits_absent = true};
template <>
inline constexpr Layout layout<OfferText>{.required = "tile from"};
template <>
inline constexpr Layout layout<ScoresText>{.required = "E S W N"};
template <>
inline constexpr Layout layout<OpponentText>{.required = "seat", .inlined = "discards", .omits_empty = true};
template <>
inline constexpr Layout layout<PositionText>{.required = "hand", .inlined = "discards", .omits_empty = true};

/// "3m"; an argument takes any notation.
template <>
struct Convert<Tile> : Via<Tile, Text> {
    static Checked<Tile> in(Text text) { return parse_tile(text.utf8); }
    static void write(Writer& out, Tile tile) { out.number(tile.code()); }
    static Code receiver() {
        std::vector<Code> names;
        for (Kind kind = 0; kind < kind_count; ++kind) {
            for (const bool red : {true, false}) names.push_back(quoted(tile_name(Tile(kind, red))));
        }
        return define("[" + joined(names) + "]") + "[w.int()]";
    }
};

/// ["1m", "4m"]
template <>
struct Convert<TileSet> : Convert<std::vector<Tile>> {
    static void write(Writer& out, TileSet kinds) {
        out.number(kinds.size());
        for (const Kind kind : kinds) wasm::write(out, Tile(kind));
    }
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
struct Convert<Notation> : Via<Notation, std::string_view> {
    static Checked<Notation> in(std::string_view text) { return parse_notation(text); }
};

/// A preset's key stands for its rules.
template <>
struct Convert<Rules> : Record<Rules> {
    static void read(Reader& in, Rules& rules) {
        if (in.number() == 0) {
            rules = rule_presets[in.count()].rules;
        } else {
            Record::read(in, rules);
        }
    }
    static Code sender() {
        const Code keys = joined(mapped(rule_presets, [](const RulePreset& preset) { return quoted(preset.key); }));
        return call("w.either", {"[" + joined({call("w.choice", {"[" + keys + "]"}), Record::sender()}) + "]"});
    }
};

using PositionOrHand = std::variant<std::string, PositionText>;

[[nodiscard]] inline PositionText position_text(PositionOrHand&& given) {
    if (auto* hand = std::get_if<std::string>(&given)) return {.hand = std::move(*hand)};
    return std::move(*std::get_if<PositionText>(&given));
}

/// A text of tiles stands for a position with that hand.
template <>
struct Convert<Position> : Via<Position, PositionOrHand> {
    static Checked<Position> in(PositionOrHand&& given) { return read_position(position_text(std::move(given))); }
};

/// Lets through a hand of 3n tiles, so the page can ask between two clicks.
struct UnfinishedPosition : Position {};

template <>
struct Convert<UnfinishedPosition> : Via<UnfinishedPosition, PositionOrHand> {
    static Checked<UnfinishedPosition> in(PositionOrHand&& given) {
        return read_unfinished_position(position_text(std::move(given))).transform([](Position&& position) {
            return UnfinishedPosition{std::move(position)};
        });
    }
};

/// ["123m", "55p", "[777z]"]
[[nodiscard]] inline std::vector<std::string> group_names(const std::vector<Group>& groups, const Calls& calls = {}) {
    auto names = mapped(groups, [](const Group& group) { return write_tiles(group); });
    for (const Call& call : calls) names.push_back(write_call(call));
    return names;
}

}  // namespace haisai::wasm
