#include "arena/self_play.hpp"

#include "arena/glimpse.hpp"
#include "arena/leaf_lessons.hpp"
#include "arena/wait_lessons.hpp"
#include "mahjong/engine/game_loop.hpp"
#include "mahjong/shape/shanten.hpp"
#include "mahjong/table/rule_presets.hpp"

namespace haisai::arena {
namespace {

using engine::Adviser;

/// People enter less of a table than there is to see, so some positions are learnt from in part.
enum class View : std::uint8_t { whole, unmarked, threats_only, bare };

Position narrowed(Position position, View view) {
    if (view == View::whole) return position;
    for (Opponent& opponent : position.opponents) {
        opponent.discards.tsumogiri.clear();
        opponent.discards.claims.clear();
    }
    if (view == View::unmarked) return position;
    std::erase_if(position.opponents, [](const Opponent& each) { return !each.discards.riichi && each.calls.empty(); });
    if (view == View::bare && !position.discards.riichi) position.discards = {.norths = position.discards.norths};
    return position;
}

Rules rules_for(std::uint64_t seed, int players) {
    Rules rules = players == 3 ? presets::tenhou_3 : Rules{};
    if (seed % 8 == 7) rules.red_fives = false;
    if (seed % 16 == 14) rules.open_tanyao = false;
    return rules;
}

/// 1 for a turn that brings no safe tile. A second one may be saved for a dry turn, about half the time.
float dryness(int safe_tiles_gained) { return safe_tiles_gained <= 0 ? 1 : safe_tiles_gained == 1 ? 0 : -0.5F; }

class School {
public:
    School(const engine::Model& model, std::uint64_t seed, Schooling schooling)
        : model_(model),
          schooling_(schooling),
          random_(~seed),
          rules_(rules_for(seed, schooling.players)),
          game_(Referee(rules_), seed) {}

    Harvest play() {
        Agents agents;
        for (int player = 0; player < rules_.players; ++player) agents[player] = agent(any_goal());
        const Observer observer{.on_events = [&](const Referee&, std::span<const Event> events) { record(events); },
                                .on_round_end = [&](const Referee&) { finish_round(); }};
        while (referee().stage() != Referee::Stage::after_game) {
            look_before_discard();
            play_step(game_, agents, observer).value();
        }
        add_places();
        return std::move(harvest_);
    }

private:
    [[nodiscard]] const Referee& referee() const { return game_.referee(); }
    bool happens(int percent) { return random_.below(100) < percent; }

    /// Most people play for rank points, and fear the last place more than the uma says.
    engine::Goal any_goal() {
        if (happens(50)) return engine::NamedGoal::placement;
        return rules_.is_for_three() ? engine::PlaceGoal{{135, 0, -135}} : engine::PlaceGoal{{90, 45, 0, -135}};
    }

    View any_view() {
        if (happens(76)) return View::whole;
        return static_cast<View>(1 + random_.below(3));
    }

    Agent agent(const engine::Goal& goal) {
        return [this, goal](const Position& position) {
            if (random_.below(1000) < schooling_.lessons)
                add_leaf_lessons(harvest_.samples, narrowed(position, any_view()), model_);
            const Moves moves = legal_moves(situation_of(position));
            return Adviser(position, moves, goal, engine::quick_effort, model_).lines().front().move;
        };
    }

    void look_before_discard() {
        position_.reset();
        const Round& round = referee().round();
        if (referee().stage() != Referee::Stage::in_round || round.phase() != Round::Phase::to_discard) return;
        position_ = round.position(round.current());
        for (const Wind seat : seats_of(rules_)) {
            if (seat != round.current()) hands_[index_of(seat)] = true_hand(round, seat, any_tile());
        }
    }

    Tile any_tile() {
        Kind kind = 0;
        do kind = random_.below(kind_count);
        while (copies_in_wall(kind, rules_) == 0);
        return Tile(kind);
    }

    void record(std::span<const Event> events) {
        bool declares = false;
        for (const Event& event : events) {
            declares = declares || std::holds_alternative<event::Reach>(event);
            if (const auto* draw = std::get_if<event::Tsumo>(&event))
                chronicle_.deeds.push_back(
                    {referee().rounds().back().books.seat_of(draw->actor), draw->pai.known->kind(), false});
            if (const auto* discard = std::get_if<event::Dahai>(&event)) record_discard(discard->pai, declares);
        }
    }

    void record_discard(Tile tile, bool declares) {
        const Position& position = *position_;
        const Deed& deed =
            chronicle_.deeds.emplace_back(Deed{position.seat, tile.kind(), true, declares || position.discards.riichi,
                                               engine::open_calls_of(position.hand), *position.tiles_left, hands_});
        count_safe_tiles(position, tile);
        for (const Opponent& opponent : position.opponents)
            study_waits(position, opponent.seat, has_just_declared(opponent.discards));
        // Tenpai hands are few, and their waits matter most.
        if (!declares && !happens(shanten(position.hand.without(tile), rules_) == 0 ? 40 : 18)) return;
        const Position seen = narrowed(position, any_view());
        glimpses_.emplace_back(engine::Scene(seen, model_.opponents), deed, std::ssize(chronicle_.deeds) - 1, random_);
    }

    void study_waits(const Position& position, Wind seat, bool is_fresh_riichi) {
        const TrueHand& hand = hands_[index_of(seat)];
        if (hand.ron_waits.empty() || !happens(is_fresh_riichi ? 90 : hand.riichi ? 4 : 7)) return;
        const Position seen = narrowed(position, any_view());
        const Opponent* known = seen.opponent_at(seat);
        add_wait_lesson(harvest_.samples, seen, known != nullptr ? *known : Opponent{seat}, hand.ron_waits);
    }

    /// Of a closed hand against a lone riichi: the safe tiles that it starts with, and whether a later turn adds any.
    void count_safe_tiles(const Position& position, Tile discard) {
        std::optional<int>& kept = safe_tiles_kept_[index_of(position.seat)];
        const auto is_in_riichi = [](const Opponent& each) { return each.discards.riichi.has_value(); };
        if (std::ranges::count_if(position.opponents, is_in_riichi) != 1 || !position.hand.calls.empty() ||
            position.discards.riichi)
            return;
        const Discards& feared = std::ranges::find_if(position.opponents, is_in_riichi)->discards;
        const TileSet safe = kinds_in(feared.river) | kinds_in(feared.passed);
        const auto count = [&](TileSet kinds) {
            return static_cast<int>(
                std::ranges::count_if(position.hand.tiles, [&](Tile tile) { return kinds.contains(tile.kind()); }));
        };
        TileSet safe_against_all = safe;
        for (const Opponent& each : position.opponents)
            safe_against_all = safe_against_all & kinds_in(each.discards.river);
        harvest_.samples.add("folding", kept ? dryness(count(safe) - *kept) : unknown,
                             kept ? unknown : static_cast<float>(count(safe - safe_against_all)));
        kept = count(safe | TileSet{discard.kind()}) - 1;
    }

    void finish_round() {
        chronicle_.record = referee().rounds().back();
        for (const Glimpse& glimpse : glimpses_) glimpse.add_samples(harvest_.samples, chronicle_, random_);
        for (int player = 0; player < rules_.players; ++player) harvest_.tally.add(referee(), player);
        chronicle_ = {};
        glimpses_.clear();
        safe_tiles_kept_ = {};
    }

    /// For each round and player: the rounds left, then each player's score and deals left from it on, and its place.
    void add_places() {
        const auto standings = referee().standings().value();
        for (const RoundRecord& round : referee().rounds()) {
            for (int player = 0; player < rules_.players; ++player) {
                std::vector<float> row;
                for (int each = 0; each < rules_.players; ++each) {
                    const engine::Remainder left =
                        engine::remainder_of(round.books, (player + each) % rules_.players, rules_);
                    row.insert(row.end(), {left.score, left.rounds, left.deals});
                }
                harvest_.samples.add("places", row, standings[player].place - 1);
            }
        }
    }

    const engine::Model& model_;
    Schooling schooling_;
    Random random_;
    Rules rules_;
    SeededGame game_;
    /// Of the player who is about to discard, if any is; and the others' hands then.
    std::optional<Position> position_;
    BySeat<TrueHand> hands_{};
    Chronicle chronicle_;
    std::vector<Glimpse> glimpses_;
    BySeat<std::optional<int>> safe_tiles_kept_{};
    Harvest harvest_;
};

}  // namespace

Harvest play_to_learn(const engine::Model& model, std::uint64_t seed, Schooling schooling) {
    return School(model, seed, schooling).play();
}

}  // namespace haisai::arena
