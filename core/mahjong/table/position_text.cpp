#include "mahjong/table/position_text.hpp"

#include <algorithm>

#include "mahjong/tiles/notation.hpp"
#include "mahjong/tiles/writing.hpp"

namespace haisai::mahjong {
namespace {

/// Reads fields in turn and keeps the first refusal, after which its results don't matter.
class PositionReader {
public:
    Checked<Position> read(const PositionText& text) {
        Position position{.round = text.round, .seat = text.seat, .rules = text.rules};
        const Notation hand = parse(text.hand, "hand");
        keep(visible_.add(hand), "hand");
        if (auto sized = to_hand(hand); keep(sized, "hand")) position.hand = *sized;
        position.indicators = read_visible(text.dora, "dora");
        position.seen = read_visible(text.seen, "seen");
        position.discards = read_discards(text.discards, position.hand.calls, "");

        TileSet seats{kind_of(text.seat)};
        for (const OpponentText& opponent : text.opponents) {
            const std::string prefix = "opponents[" + std::to_string(position.opponents.size()) + "].";
            if (seats.contains(kind_of(opponent.seat))) {
                fail(refuse(ErrorCode::contradiction, Reason::seat_taken, prefix + "seat",
                            {{"seat", wind_name(opponent.seat)}}));
                break;
            }
            seats.insert(kind_of(opponent.seat));
            const Calls calls = read_calls(opponent.calls, prefix + "calls");
            position.opponents.push_back({opponent.seat, read_discards(opponent.discards, calls, prefix), calls});
        }
        if (error_) return std::unexpected(*error_);
        return position;
    }

private:
    void fail(std::unexpected<InputError> refusal) {
        if (!error_) error_ = std::move(refusal.error());
    }

    template <class T>
    bool keep(const Checked<T>& result, std::string_view field) {
        if (!result) fail(in_field(result.error(), field));
        return !error_;
    }

    Notation parse(std::string_view text, std::string_view field) {
        auto notation = parse_notation(text);
        return keep(notation, field) ? std::move(*notation) : Notation{};
    }

    Notation parse_loose(std::string_view text, std::string_view field) {
        Notation notation = parse(text, field);
        if (!notation.calls.empty())
            fail(refuse(ErrorCode::syntax, Reason::call_not_allowed, field, {}, notation.calls[0].at));
        return notation;
    }

    std::vector<Tile> read_visible(std::string_view text, std::string_view field) {
        const Notation notation = parse_loose(text, field);
        keep(visible_.add(notation), field);
        return notation.loose_tiles();
    }

    Calls read_calls(std::string_view text, std::string_view field) {
        const Notation notation = parse(text, field);
        if (!notation.tiles.empty())
            fail(refuse(ErrorCode::bad_call, Reason::tile_outside_call, field, {}, notation.tiles[0].at));
        if (notation.calls.size() > max_calls) {
            fail(refuse(ErrorCode::tile_count, Reason::too_many_calls, field, {{"max", max_calls}},
                        notation.calls[max_calls].at));
        }
        Calls calls;
        if (!keep(visible_.add(notation), field)) return calls;
        for (const WrittenCall& written : notation.calls) calls.push_back(written.call);
        return calls;
    }

    int read_place(double place, const Discards& discards, Reason reason, std::string_view field) {
        const auto length = std::ssize(discards.river);
        const auto index = whole_number(place, 0, length - 1, field);
        if (index) return static_cast<int>(*index);
        fail(refuse(ErrorCode::out_of_range, reason, field, {{"value", place}, {"length", length}}));
        return 0;
    }

    Discards read_discards(const DiscardsText& text, const Calls& calls, const std::string& prefix) {
        const Notation river = parse_loose(text.river, prefix + "river");
        Discards discards{.river = river.loose_tiles()};
        for (const double place : text.called) {
            discards.called.push_back(read_place(place, discards, Reason::called_outside_river, prefix + "called"));
            if (error_) break;
        }
        std::ranges::sort(discards.called);
        if (std::ranges::adjacent_find(discards.called) != discards.called.end()) {
            fail(refuse(ErrorCode::contradiction, Reason::called_twice, prefix + "called"));
        }
        for (int i = 0; i < std::ssize(river.tiles); ++i) {
            if (!std::ranges::binary_search(discards.called, i)) keep(visible_.add(river.tiles[i]), prefix + "river");
        }
        if (text.riichi) {
            discards.riichi = read_place(*text.riichi, discards, Reason::riichi_outside_river, prefix + "riichi");
            if (any_open(calls))
                fail(refuse(ErrorCode::contradiction, Reason::riichi_with_open_call, prefix + "riichi"));
        }
        discards.passed = parse_loose(text.passed, prefix + "passed").loose_tiles();
        return discards;
    }

    CopyCounter visible_;
    std::optional<InputError> error_;
};

}  // namespace

Checked<Position> read_unfinished_position(const PositionText& text) { return PositionReader().read(text); }

Checked<Position> read_position(const PositionText& text) {
    auto position = read_unfinished_position(text);
    if (!position) return position;
    if (auto playable = require_playable(position->hand); !playable) return std::unexpected(playable.error());
    return position;
}

}  // namespace haisai::mahjong
