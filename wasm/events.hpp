#pragma once

// How a game's events cross: with mjai's keys and tile names, and with the keys that other programs add passed over.

#include "mahjong.hpp"
#include "mahjong/game/event.hpp"
#include "mahjong/game/seeded_wall.hpp"
#include "mahjong/logs/tile_names.hpp"

namespace haisai::wasm {

template <>
inline constexpr Layout layout<Event>{.name = "Event", .has_one_type = true};
template <class T>
    requires boost::mp11::mp_contains<Event, T>::value
inline constexpr Layout layout<T>{.spelling = Spelling::snake, .omits_absent = true, .ignores_other_keys = true};
template <>
inline constexpr Layout layout<event::Dahai>{
    .spelling = Spelling::snake, .required = "actor pai", .ignores_other_keys = true};
template <>
inline constexpr Layout layout<event::Nukidora>{
    .spelling = Spelling::snake, .required = "actor", .ignores_other_keys = true};
template <>
inline constexpr Layout layout<event::Absence>{.required = "player from until"};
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
    std::optional<Drawing> drawing;
};
template <>
inline constexpr Layout layout<AnyGame>{.name = "Game", .inlined = "game"};

template <>
struct Convert<Pai> {
    static bool read(Reader& in, const val& given, Pai& pai);
    static const val& write(Pai pai);
    static std::string type(Types& types) { return types.declare("Pai", "string", "mahjong::Pai"); }
};

template <>
struct Convert<PrivatePai> : Convert<Pai> {
    static bool read(Reader& in, const val& given, PrivatePai& pai);
    static const val& write(PrivatePai pai);
};

extern template struct Union<Event>;

}  // namespace haisai::wasm
