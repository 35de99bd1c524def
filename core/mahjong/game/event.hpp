#pragma once

// A game is its events in the mjai protocol, whose names the members keep. Players are numbered from 0 in turn order.
// What the referee can work out is optional.

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "mahjong/table/position.hpp"

namespace haisai::mahjong {

/// A tile that is written by its mjai name: "5mr", "E".
struct Pai : Tile {
    constexpr Pai() = default;
    constexpr Pai(Tile tile) : Tile(tile) {}
};

/// A dealt or drawn tile, which a log may hide as "?".
struct PrivatePai {
    std::optional<Tile> known;

    bool operator==(const PrivatePai&) const = default;
};

inline constexpr int max_kans = 4;

/// Like `BySeat`, it has an entry for a player who may not be there.
template <class T>
using ByPlayer = std::array<T, max_seats>;
using Indicators = SmallVector<Pai, max_kans + 1>;

namespace event {

/// While a player was disconnected, the server moved for it.
struct Absence {
    int player;
    /// The places of the first event that it missed, and of the first after its return or the log's end.
    int from;
    int until;
};

struct StartGame {
    static constexpr std::string_view type = "start_game";
    std::optional<std::vector<std::string>> names;
    /// The player from whose seat the log was written.
    std::optional<int> id;
    std::optional<std::vector<Absence>> absences;
};

struct StartKyoku {
    static constexpr std::string_view type = "start_kyoku";
    std::optional<Wind> bakaze;
    /// From 1.
    std::optional<int> kyoku;
    std::optional<int> honba;
    /// The riichi sticks left from earlier rounds.
    std::optional<int> kyotaku;
    std::optional<int> oya;
    std::optional<PlayerList<int>> scores;
    Pai dora_marker;
    PlayerList<std::array<PrivatePai, dealt_tiles>> tehais;
};

struct Tsumo {
    static constexpr std::string_view type = "tsumo";
    int actor;
    PrivatePai pai;
};

struct Dahai {
    static constexpr std::string_view type = "dahai";
    int actor;
    Pai pai;
    bool tsumogiri = false;
};

/// `actor` takes `pai` from `target`'s river, and lays it down with `consumed`.
template <CallType Made>
struct Claiming {
    static constexpr std::string_view type = Made == CallType::run       ? "chi"
                                             : Made == CallType::triplet ? "pon"
                                                                         : "daiminkan";
    int actor;
    int target;
    Pai pai;
    SmallVector<Pai, 4> consumed;
};
using Chi = Claiming<CallType::run>;
using Pon = Claiming<CallType::triplet>;
using Daiminkan = Claiming<CallType::open_kan>;

struct Kakan {
    static constexpr std::string_view type = "kakan";
    int actor;
    Pai pai;
    /// The pon.
    SmallVector<Pai, 4> consumed;
};

struct Ankan {
    static constexpr std::string_view type = "ankan";
    int actor;
    SmallVector<Pai, 4> consumed;
};

/// Pulls a north, with three players.
struct Nukidora {
    static constexpr std::string_view type = "nukidora";
    int actor;
    Pai pai = Tile(north_kind);
};

struct Reach {
    static constexpr std::string_view type = "reach";
    int actor;
};

struct ReachAccepted {
    static constexpr std::string_view type = "reach_accepted";
    int actor;
};

struct Dora {
    static constexpr std::string_view type = "dora";
    Pai dora_marker;
};

/// One for each winner; `target` is `actor` for a tsumo.
struct Hora {
    static constexpr std::string_view type = "hora";
    int actor;
    int target;
    std::optional<Indicators> ura_markers;
    /// With the honba and the sticks that the winner takes, but without the 1,000 that a riichi cost.
    std::optional<PlayerList<int>> deltas;
};

struct Ryukyoku {
    static constexpr std::string_view type = "ryukyoku";
    /// A `draw_reason`. Only a triple ron needs it, and any other text says nothing.
    std::optional<std::string> reason;
    std::optional<PlayerList<int>> deltas;
    /// Who showed a tenpai hand at an exhaustive draw.
    std::optional<PlayerList<bool>> tenpais;
};

struct EndKyoku {
    static constexpr std::string_view type = "end_kyoku";
    /// The log has no result for the round, and the next deal sets the table again.
    std::optional<bool> unfinished;
};

struct EndGame {
    static constexpr std::string_view type = "end_game";
};

}  // namespace event

using Event =
    std::variant<event::StartGame, event::StartKyoku, event::Tsumo, event::Dahai, event::Chi, event::Pon,
                 event::Daiminkan, event::Kakan, event::Ankan, event::Nukidora, event::Reach, event::ReachAccepted,
                 event::Dora, event::Hora, event::Ryukyoku, event::EndKyoku, event::EndGame>;

template <class... Types>
[[nodiscard]] bool is_any(const Event& event) {
    return (std::holds_alternative<Types>(event) || ...);
}

struct Game {
    std::vector<Event> events;
    Rules rules;
};

/// How a round ends. The five aborts come last.
enum class Ending : std::uint8_t {
    tsumo,
    ron,
    exhaustive_draw,
    nagashi_mangan,
    nine_terminals,
    four_winds,
    four_riichi,
    four_kans,
    triple_ron,
};

[[nodiscard]] constexpr bool is_win(Ending ending) { return ending <= Ending::ron; }
[[nodiscard]] constexpr bool is_abort(Ending ending) { return ending >= Ending::nine_terminals; }

/// mjai's `reason` for a draw.
[[nodiscard]] constexpr std::string_view draw_reason(Ending ending) {
    constexpr std::array<std::string_view, 9> reasons{
        "", "", "fanpai", "nagashimangan", "kyushukyuhai", "sufonrenta", "suchareach", "sukaikan", "sanchaho"};
    return reasons[static_cast<int>(ending)];
}

}  // namespace haisai::mahjong
