#pragma once

// How a game's events cross: with mjai's keys and tile names, and with the keys that other programs add passed over.

#include "mahjong.hpp"
#include "mahjong/game/event.hpp"
#include "mahjong/logs/tile_names.hpp"

namespace haisai::wasm {

inline constexpr Layout event_layout{.spelling = Spelling::snake, .omits_absent = true, .ignores_other_keys = true};

template <class T>
    requires boost::mp11::mp_contains<Event, T>::value
inline constexpr Layout layout<T> = event_layout;
template <>
inline constexpr Layout layout<event::Dahai>{
    .spelling = Spelling::snake, .required = "actor pai", .ignores_other_keys = true};
template <>
inline constexpr Layout layout<Game>{.required = "events"};

/// An object whose content is not read.
struct Unused {};
template <>
inline constexpr Layout layout<Unused>{.ignores_other_keys = true};

/// A game as an argument: one from `readLog` has its source, and one for `playOn` its seed.
struct AnyGame {
    Game game;
    std::optional<Unused> source;
    std::optional<double> seed;
};
template <>
inline constexpr Layout layout<AnyGame>{.inlined = "game"};

/// "5m", "5mr", "E": by `Tile::code()`, with null for the red tiles that don't exist.
[[nodiscard]] inline std::vector<Code> pai_names() {
    std::vector<Code> names;
    for (Kind kind = 0; kind < kind_count; ++kind) {
        names.push_back(is_five(kind) ? quoted(mjai_name(Tile(kind, true))) : "null");
        names.push_back(quoted(mjai_name(Tile(kind))));
    }
    return names;
}

[[nodiscard]] constexpr Tile tile_of_code(std::size_t code) { return Tile(static_cast<Kind>(code / 2), code % 2 == 0); }

template <>
struct Convert<Pai> {
    static void read(Reader& in, Pai& pai) { pai = tile_of_code(in.count()); }
    static void write(Writer& out, Pai pai) { out.number(pai.code()); }
    static Code sender() { return call("w.choice", {names()}); }
    static Code receiver() { return names() + "[w.int()]"; }
    static Code names() { return define("[" + joined(pai_names()) + "]"); }
};

template <>
struct Convert<PrivatePai> {
    static constexpr int hidden = 2 * kind_count;

    static void read(Reader& in, PrivatePai& pai) {
        if (const std::size_t code = in.count(); code != hidden) pai.known = tile_of_code(code);
    }
    static void write(Writer& out, PrivatePai pai) { out.number(pai.known ? pai.known->code() : hidden); }
    static Code sender() { return call("w.choice", {names()}); }
    static Code receiver() { return names() + "[w.int()]"; }
    static Code names() { return define("[" + joined(pai_names()) + ", \"?\"]"); }
};

}  // namespace haisai::wasm
