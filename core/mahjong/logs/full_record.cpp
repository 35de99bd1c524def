#include "mahjong/logs/full_record.hpp"

namespace haisai::mahjong {
namespace {

/// Copies a game's events, with the results that the referee wrote down and the events that it did without.
class Filler {
public:
    Filler(const std::vector<RoundRecord>& rounds, int players) : rounds_(rounds), players_(players) {
        events_.emplace_back(event::StartGame{std::vector<std::string>(players_)});
    }

    void operator()(event::StartGame start) {
        if (!start.names) start.names.emplace();
        start.names->resize(players_);
        events_.front() = std::move(start);
    }

    void operator()(event::StartKyoku start) {
        close_round();
        const Books& books = rounds_[rounds_begun_++].books;
        start = {books.wind(), books.number(), books.honba,       books.sticks,
                 books.dealer, books.scores,   start.dora_marker, start.tehais};
        events_.emplace_back(start);
        wins_ = 0;
        declarer_.reset();
    }

    void operator()(const event::Reach& riichi) {
        events_.emplace_back(riichi);
        declarer_ = riichi.actor;
    }

    void operator()(const event::ReachAccepted& /*riichi*/) { accept_riichi(); }

    void operator()(event::Hora win) {
        if (!round().is_unknown) win.deltas = round().wins[wins_].deltas;
        ++wins_;
        events_.emplace_back(win);
        is_decided_ = true;
    }

    void operator()(event::Ryukyoku draw) {
        const Ending ending = round().ending.value_or(Ending::exhaustive_draw);
        if (ending != Ending::triple_ron) accept_riichi();
        draw.reason = draw_reason(ending);
        if (!round().is_unknown) draw.deltas = round().deltas;
        if (!round().is_unknown && !is_abort(ending)) draw.tenpais = round().tenpai;
        events_.emplace_back(std::move(draw));
        is_decided_ = true;
    }

    void operator()(const event::EndKyoku& end) {
        if (!is_decided_) events_.emplace_back(end);
        close_round();
    }
    void operator()(const event::EndGame& /*end*/) { close_round(); }

    template <class Other>
    void operator()(const Other& other) {
        // A draw or a call shows that nobody won on the riichi tile.
        if constexpr (std::same_as<Other, event::Tsumo> || requires { other.target; }) accept_riichi();
        events_.emplace_back(other);
    }

    std::vector<Event> finish(bool is_over) {
        if (is_over) events_.emplace_back(event::EndGame{});
        return std::move(events_);
    }

private:
    [[nodiscard]] const RoundRecord& round() const { return rounds_[rounds_begun_ - 1]; }

    void accept_riichi() {
        if (declarer_) events_.emplace_back(event::ReachAccepted{*declarer_});
        declarer_.reset();
    }

    void close_round() {
        if (std::exchange(is_decided_, false)) events_.emplace_back(event::EndKyoku{});
    }

    const std::vector<RoundRecord>& rounds_;
    int players_;
    std::vector<Event> events_;
    std::size_t rounds_begun_ = 0;
    std::size_t wins_ = 0;
    std::optional<int> declarer_;
    bool is_decided_ = false;
};

}  // namespace

Checked<FullRecord> full_record(const Game& game) {
    auto referee = replay(game);
    if (!referee) return std::unexpected(referee.error());
    Filler filler(referee->rounds(), game.rules.players);
    for (const Event& event : game.events) std::visit(filler, event);
    const bool is_over = referee->books().is_over;
    std::vector<Event> events = filler.finish(is_over);
    // Absences go by the places of events.
    if (events.size() != game.events.size()) std::get<event::StartGame>(events.front()).absences.reset();
    return FullRecord{std::move(events), std::move(*referee)};
}

}  // namespace haisai::mahjong
