#include "mahjong/table/position_text.hpp"

#include <algorithm>

#include "mahjong/table/turn.hpp"
#include "mahjong/tiles/notation.hpp"
#include "mahjong/tiles/writing.hpp"

namespace haisai::mahjong {
namespace {

bool fits(const Claim& claim, const Call& call, Wind seat, const Rules& rules) {
    const auto holds = [&](Tile tile) { return std::ranges::count(call.tiles, tile) > 0; };
    const bool may_reach = call.type == CallType::run ? seat_after(claim.from, rules) == seat : claim.from != seat;
    return call.is_open() && may_reach && holds(claim.tile) && (!claim.added || (call.is_kan() && holds(*claim.added)));
}

/// Reads fields in turn and keeps the first refusal, after which its results don't matter.
class PositionReader {
public:
    /// `rules` have passed `check_rules`.
    explicit PositionReader(const Rules& rules) : rules_(rules) {}

    Checked<Position> read(const PositionText& text) {
        require_seat(text.seat, "seat");
        Position position{.round = text.round, .seat = text.seat, .rules = text.rules};
        const Notation hand = parse(text.hand, "hand");
        keep(visible_.add(hand), "hand");
        if (auto sized = to_hand(hand); keep(sized, "hand")) position.hand = *sized;
        position.indicators = read_visible(text.dora, "dora");
        position.seen = read_visible(text.seen, "seen");
        position.discards = read_discards(text.discards, text.seat, position.hand.calls, "");

        TileSet seats{kind_of(text.seat)};
        for (const OpponentText& opponent : text.opponents) {
            const std::string prefix = "opponents[" + std::to_string(position.opponents.size()) + "].";
            if (seats.contains(kind_of(opponent.seat))) {
                fail(refuse(ErrorCode::contradiction, Reason::seat_taken, prefix + "seat",
                            {{"seat", wind_name(opponent.seat)}}));
                break;
            }
            seats.insert(kind_of(opponent.seat));
            require_seat(opponent.seat, prefix + "seat");
            const Calls calls = read_calls(opponent.calls, prefix + "calls");
            position.opponents.push_back(
                {opponent.seat, read_discards(opponent.discards, opponent.seat, calls, prefix), calls});
        }
        read_progress(text, position);
        if (text.offer) read_offer(*text.offer, position);
        read_turn(text, position);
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

    template <class T>
    bool keep(const Checked<T>& result) {
        if (!result) fail(std::unexpected(result.error()));
        return !error_;
    }

    void require(bool holds, Reason reason, std::string_view field) {
        if (!holds) fail(refuse(ErrorCode::contradiction, reason, field));
    }

    void require_seat(Wind seat, std::string_view field) {
        require(index_of(seat) < rules_.players, Reason::no_north_seat, field);
    }

    /// Three players have fewer kinds, and no chi.
    void require_possible(const Notation& notation, std::string_view field) {
        if (!rules_.is_for_three()) return;
        for (const auto& [tile, at] : notation.tiles) keep(require_in_wall(tile, rules_, at), field);
        for (const auto& [call, at] : notation.calls) {
            for (const Tile tile : call.tiles) keep(require_in_wall(tile, rules_, at), field);
            if (call.type == CallType::run) fail(refuse(ErrorCode::contradiction, Reason::chi_of_three, field, {}, at));
        }
    }

    int read_number(double value, int min, int max, std::string_view field) {
        const auto number = whole_number(value, min, max, field);
        return keep(number) ? static_cast<int>(*number) : min;
    }

    Tile read_tile(std::string_view text, std::string_view field) {
        const auto tile = parse_tile(text);
        return keep(tile, field) && keep(require_in_wall(*tile, rules_), field) ? *tile : Tile();
    }

    Notation parse(std::string_view text, std::string_view field) {
        auto notation = parse_notation(text);
        if (notation) require_possible(*notation, field);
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

    Claim read_claim(const ClaimText& text, Wind seat, const Calls& calls, const std::string& field) {
        Claim claim{read_number(text.call, 0, max_calls - 1, field), text.from, read_tile(text.tile, field)};
        require_seat(text.from, field);
        if (text.turn) claim.turn = read_number(*text.turn, 0, live_wall_of(rules_), field);
        if (text.added) claim.added = read_tile(*text.added, field);
        require(claim.call < std::ssize(calls) && fits(claim, calls[claim.call], seat, rules_),
                Reason::claim_without_call, field);
        return claim;
    }

    void read_claims(const DiscardsText& text, Wind seat, const Calls& calls, const std::string& field,
                     Discards& discards) {
        for (const ClaimText& written : text.claims) {
            const Claim claim = read_claim(written, seat, calls, field);
            require(std::ranges::count(discards.claims, claim.call, &Claim::call) == 0, Reason::claim_without_call,
                    field);
            if (error_) return;
            discards.claims.push_back(claim);
        }
    }

    void read_progress(const PositionText& text, Position& position) {
        position.round_number = read_number(text.round_number, 1, rules_.players, "roundNumber");
        position.honba = read_number(text.honba, 0, max_counters, "honba");
        if (text.sticks) position.sticks = read_number(*text.sticks, 0, max_counters, "sticks");
        if (text.tiles_left) position.tiles_left = read_number(*text.tiles_left, 0, live_wall_of(rules_), "tilesLeft");
        if (!text.scores) return;
        const auto score = [&](double value, const char* field) {
            return read_number(value, -max_score, max_score, field);
        };
        const auto& [east, south, west, north] = *text.scores;
        if (north) require_seat(Wind::north, "scores.N");
        if (!north && !rules_.is_for_three())
            fail(
                refuse(ErrorCode::contradiction, Reason::missing_key, "scores.N", {{"name", std::string("scores.N")}}));
        position.scores = {score(east, "scores.E"), score(south, "scores.S"), score(west, "scores.W"),
                           score(north.value_or(0), "scores.N")};
    }

    void read_offer(const OfferText& text, Position& position) {
        const Offer offer{read_tile(text.tile, "offer.tile"), text.from, text.type};
        position.offer = offer;
        require(offer.from != position.seat, Reason::offer_from_self, "offer.from");
        require_seat(offer.from, "offer.from");
        if (offer.type == OfferType::north)
            require(rules_.is_for_three() && offer.tile.kind() == north_kind, Reason::no_north_to_pull, "offer.type");
        keep(require_waiting(position.hand), "offer");
        if (!position.lists_offer()) {
            keep(visible_.add({offer.tile, 0}), "offer.tile");
        } else if (offer.type == OfferType::discard) {
            const Discards& source = position.opponent_at(offer.from)->discards;
            const bool is_gone = std::ranges::binary_search(source.called, std::ssize(source.river) - 1);
            require(source.river.back() == offer.tile && !is_gone, Reason::offer_not_last_discard, "offer.tile");
        }
    }

    void read_turn(const PositionText& text, Position& position) {
        const Hand& hand = position.hand;
        Turn& turn = position.turn = {.replacement = text.replacement, .declaring = text.declaring};
        if (!text.just_called.empty()) {
            turn.just_called = read_tile(text.just_called, "justCalled");
            const bool is_possible = hand.has_drawn() && !hand.calls.empty() && !hand.calls.back().is_kan() &&
                                     std::ranges::count(hand.calls.back().tiles, *turn.just_called) > 0;
            require(is_possible, Reason::no_call_just_made, "justCalled");
        }
        if (turn.replacement) {
            const bool has_cause = position.discards.norths > 0 || std::ranges::any_of(hand.calls, &Call::is_kan);
            require(hand.has_drawn() && !turn.just_called && has_cause, Reason::replacement_without_kan, "replacement");
        }
        if (turn.declaring) {
            require(hand.has_drawn() && hand.is_closed() && !position.discards.riichi, Reason::nothing_to_declare,
                    "declaring");
        }
    }

    int read_norths(double given, const std::string& field) {
        const int norths = read_number(given, 0, copies_per_kind, field);
        require(norths == 0 || rules_.is_for_three(), Reason::no_north_to_pull, field);
        for (int i = 0; i < norths; ++i) keep(visible_.add({Tile(north_kind), 0}), field);
        return norths;
    }

    Discards read_discards(const DiscardsText& text, Wind seat, const Calls& calls, const std::string& prefix) {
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
        for (const double place : text.tsumogiri) {
            if (!error_)
                discards.tsumogiri.push_back(
                    read_place(place, discards, Reason::tsumogiri_outside_river, prefix + "tsumogiri"));
        }
        std::ranges::sort(discards.tsumogiri);
        discards.tsumogiri.erase(std::ranges::unique(discards.tsumogiri).begin(), discards.tsumogiri.end());
        if (!text.claims.empty()) read_claims(text, seat, calls, prefix + "claims", discards);
        discards.double_riichi = text.double_riichi;
        discards.ippatsu = text.ippatsu;
        if (text.norths) discards.norths = read_norths(*text.norths, prefix + "norths");
        if (text.double_riichi) require(discards.riichi == 0, Reason::double_riichi_too_late, prefix + "doubleRiichi");
        if (text.ippatsu) require(discards.riichi.has_value(), Reason::ippatsu_without_riichi, prefix + "ippatsu");
        return discards;
    }

    const Rules& rules_;
    CopyCounter visible_;
    std::optional<InputError> error_;
};

}  // namespace

std::vector<Tile> indicators_in(const Notation& notation, const Rules& rules) {
    // The notation knows no rules, and takes the kind before a dora for its indicator.
    const bool names_dora = std::ranges::count(notation.assumed, Assumption::dora_not_indicator) > 0;
    std::vector<Tile> indicators;
    for (const auto& [tile, at] : notation.indicators) {
        const Kind dora = kind_after(tile.kind());
        const bool is_skipped =
            names_dora && copies_in_wall(tile.kind(), rules) == 0 && copies_in_wall(dora, rules) > 0;
        indicators.push_back(is_skipped ? Tile(indicator_of(dora, rules)) : tile);
    }
    return indicators;
}

Checked<Position> read_unfinished_position(const PositionText& text) {
    if (auto known = check_rules(text.rules); !known) return std::unexpected(known.error());
    return PositionReader(text.rules).read(text);
}

Checked<Position> read_position(const PositionText& text) {
    auto position = read_unfinished_position(text);
    if (!position) return position;
    if (auto playable = require_playable(position->hand); !playable) return std::unexpected(playable.error());
    return position;
}

}  // namespace haisai::mahjong
