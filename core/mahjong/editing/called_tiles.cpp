#include "mahjong/editing/called_tiles.hpp"

#include <algorithm>
#include <optional>

#include "mahjong/editing/players.hpp"

namespace haisai::mahjong {
namespace {

struct CalledTile {
    Wind from;
    Tile tile;
};

struct OpenCall {
    /// By seat, the kinds that it may have claimed from there.
    BySeat<TileSet> may_take{};
    std::optional<CalledTile> taken;
    bool is_tried = false;
};

OpenCall open_call(const Opponent& caller, int place, const Rules& rules) {
    OpenCall open;
    const Call& call = caller.calls[place];
    const auto claim = std::ranges::find(caller.discards.claims, place, &Claim::call);
    if (claim != caller.discards.claims.end()) {
        open.may_take[index_of(claim->from)] = {claim->tile.kind()};
        return open;
    }
    for (const Wind from : seats_of(rules)) {
        const bool reaches = call.type == CallType::run ? seat_after(from, rules) == caller.seat : from != caller.seat;
        if (reaches) open.may_take[index_of(from)] = kinds_in(call.tiles);
    }
    return open;
}

/// Finds a call for `called`, if need be by moving that call's tile on to another call.
bool give(CalledTile called, std::vector<OpenCall>& calls) {
    for (OpenCall& call : calls) {
        if (call.is_tried || !call.may_take[index_of(called.from)].contains(called.tile.kind())) continue;
        call.is_tried = true;
        if (call.taken && !give(*call.taken, calls)) continue;
        call.taken = called;
        return true;
    }
    return false;
}

}  // namespace

Unmatched unmatched_in(const Position& position) {
    const std::vector<Opponent> players = everyone_in(position);
    std::vector<OpenCall> calls;
    for (const Opponent& player : players) {
        for (int place = 0; place < std::ssize(player.calls); ++place) {
            if (player.calls[place].is_open()) calls.push_back(open_call(player, place, position.rules));
        }
    }
    Unmatched unmatched{.calls = static_cast<int>(calls.size())};
    for (const Opponent& player : players) {
        for (const int place : player.discards.called) {
            for (OpenCall& call : calls) call.is_tried = false;
            const Tile tile = player.discards.river[place];
            if (give({player.seat, tile}, calls)) {
                --unmatched.calls;
            } else {
                unmatched.called_tiles.push_back(tile);
            }
        }
    }
    return unmatched;
}

}  // namespace haisai::mahjong
