#include "mahjong.hpp"
#include "mahjong/editing/calls.hpp"
#include "mahjong/editing/clock.hpp"
#include "mahjong/editing/edits.hpp"
#include "mahjong/editing/settle.hpp"
#include "mahjong/editing/warnings.hpp"
#include "mahjong/editing/winnings.hpp"

namespace haisai::wasm {

template <>
constexpr Layout layout<Clock>{.name = "TurnClock"};
template <>
constexpr Layout layout<Edit>{.name = "Edit"};

template <class T>
struct ByWind {
    T E, S, W, N;
};

struct SettleOptions {
    ByWind<Notation> unpassed;
};

template <>
struct Convert<BySeat<TileSet>> : Via<BySeat<TileSet>, ByWind<TileSet>> {
    static ByWind<TileSet> out(const BySeat<TileSet>& each) { return {each[0], each[1], each[2], each[3]}; }
};

struct WarningOptions {
    Notation ura;
};

/// In the order of `CallType`.
enum class ChosenCall : std::uint8_t { run, triplet, kan, closed_kan };
template <>
constexpr Layout layout<ChosenCall>{.name = "CallType", .spelling = Spelling::camel};

struct CallOptions {
    Wind seat;
    ChosenCall type;
    Notation begun;
};
template <>
constexpr Layout layout<CallOptions>{.required = "seat type"};

namespace {

Checked<Position> edit(const UnfinishedPosition& position, const Edit& change) { return edited(position, change); }

std::vector<CallStep> call_choices(const UnfinishedPosition& position, const CallOptions& options) {
    return call_steps(static_cast<CallType>(options.type), options.begun.loose_tiles(), position, options.seat);
}

Settled settled(const UnfinishedPosition& entered, const SettleOptions& options) {
    const auto kinds = [](const Notation& notation) { return kinds_in(notation.loose_tiles()); };
    const auto& [east, south, west, north] = options.unpassed;
    return settle(entered, {kinds(east), kinds(south), kinds(west), kinds(north)});
}

std::vector<Warning> warnings(const UnfinishedPosition& position, const WarningOptions& options) {
    return warnings_of(position, options.ura.loose_tiles());
}

Winnings winnings(const UnfinishedPosition& position) { return winnings_of(position); }

Clock turn_clock(const Position& position) { return clock_of(position); }

}  // namespace

EMSCRIPTEN_BINDINGS(editing) {
    /// The position after a change. Marks follow their tiles, and what the change makes untrue is dropped.
    bind<edit>("edit", "position", "edit");
    /// Each tile that can come next in a call of `seat` that has `begun`, so that `edit` can still make it.
    bind<call_choices>("callChoices", "position", "options");
    /// Relates turns to the live wall, for a page that lets the user choose the turn.
    bind<turn_clock>("turnClock", "position");
    /// The turn that a page should show a position at, as it is or as the user wishes, and the turns that it may offer.
    bind<choose_turn>("chooseTurn", "position", "wish");
    /// Adds what follows from a table as it was entered. `unpassed` strikes worked-out tiles out.
    bind<settled>("settle", "position", "options");
    /// What the position holds that no real table does.
    bind<warnings>("warnings", "position", "options");
    /// The sticks that a win would collect, and the exact points for a ron on the tile on offer.
    bind<winnings>("winnings", "position");
}

}  // namespace haisai::wasm
