#include "mahjong/logs/tenhou_turns.hpp"

#include <algorithm>

#include "common/text.hpp"
#include "mahjong/logs/tile_names.hpp"

namespace haisai::mahjong {
namespace {

/// More than one player can have in a round.
constexpr std::size_t max_turns = 80;
/// A real round is ordered in little more than one step a turn. This bounds the search through a false one.
constexpr int max_steps = 10'000;

/// "12p1212": two digits a tile, and a letter before the one that was called or added.
struct Meld {
    char letter = 0;
    /// How many tiles stand before the letter.
    int place = 0;
    Pai marked;
    SmallVector<Pai, 4> others;
};

std::optional<Meld> read_meld(std::string_view text) {
    const std::size_t letter = text.find_first_not_of("0123456789");
    if ((text.size() != 7 && text.size() != 9) || letter > text.size() - 3 || letter % 2 != 0) return std::nullopt;
    Meld meld{text[letter], static_cast<int>(letter / 2)};
    for (std::size_t i = 0; i < text.size(); i += 2) {
        if (i == letter) ++i;
        if (!is_digit(text[i]) || !is_digit(text[i + 1])) return std::nullopt;
        const auto tile = from_tenhou_number(10 * (text[i] - '0') + text[i + 1] - '0');
        if (!tile) return std::nullopt;
        if (i == letter + 1) {
            meld.marked = *tile;
        } else {
            meld.others.emplace_back(*tile);
        }
    }
    return meld;
}

/// The letter's place is the seat called from: left, across, right. An empty fourth seat counts too.
template <class Claim>
Claim claim_of(int player, const Meld& meld) {
    return {player, (player + max_seats - 1 - std::min(meld.place, 2)) % max_seats, meld.marked, meld.others};
}

std::optional<Event> read_take(int player, const Json& json) {
    if (const auto tile = from_tenhou_number(json.integer(0, 99).value_or(0))) return event::Tsumo{player, {tile}};
    const auto meld = read_meld(json.text());
    if (meld && meld->letter == 'c') return claim_of<event::Chi>(player, *meld);
    if (meld && meld->letter == 'p') return claim_of<event::Pon>(player, *meld);
    if (meld && meld->letter == 'm') return claim_of<event::Daiminkan>(player, *meld);
    return std::nullopt;
}

/// Returns whether `json` is something that can follow the turn's take.
bool read_give(int player, const Json& json, LoggedTurn& turn) {
    if (auto meld = read_meld(json.text())) {
        if (meld->letter == 'k') turn.give = event::Kakan{player, meld->marked, meld->others};
        meld->others.push_back(meld->marked);
        if (meld->letter == 'a') turn.give = event::Ankan{player, meld->others};
        return turn.give.has_value();
    }
    const std::string_view text = json.text();
    if (text == tenhou_north) {
        turn.give = event::Nukidora{player};
        return true;
    }
    turn.declares_riichi = text.size() == 3 && text[0] == 'r' && is_digit(text[1]) && is_digit(text[2]);
    const int number = turn.declares_riichi ? 10 * (text[1] - '0') + text[2] - '0' : json.integer(0, 99).value_or(0);
    const auto* draw = std::get_if<event::Tsumo>(&turn.take);
    const bool is_drawn = number == tenhou_tsumogiri && draw != nullptr;
    if (const auto tile = is_drawn ? draw->pai.known : from_tenhou_number(number))
        turn.give = event::Dahai{player, *tile, is_drawn};
    return turn.give.has_value();
}

/// Whether `take` is a call on `discard`.
bool calls(const Event& take, const event::Dahai& discard) {
    const auto is_on_it = [&](const auto* claim) {
        return claim != nullptr && claim->target == discard.actor && claim->pai == discard.pai;
    };
    return is_on_it(std::get_if<event::Pon>(&take)) || is_on_it(std::get_if<event::Daiminkan>(&take)) ||
           is_on_it(std::get_if<event::Chi>(&take));
}

/// A player's next take may be a call on this discard or on a later one of the same tile, so the search backtracks.
class TurnSearch {
public:
    TurnSearch(const PlayerList<LoggedTurns>& turns, std::optional<int> last_player)
        : turns_(turns), last_player_(last_player) {
        for (const LoggedTurns& own : turns) total_ += own.size();
    }

    std::optional<std::vector<const LoggedTurn*>> from(int dealer) {
        return total_ == 0 || draws(dealer) ? std::optional(std::move(order_)) : std::nullopt;
    }

private:
    [[nodiscard]] const LoggedTurn* next_of(int player) const {
        return played_[player] < turns_[player].size() ? &turns_[player][played_[player]] : nullptr;
    }

    /// Each of these three returns whether the round can be finished that way, and otherwise changes nothing.
    bool draws(int player) {
        const LoggedTurn* turn = next_of(player);
        return turn != nullptr && std::holds_alternative<event::Tsumo>(turn->take) && plays(player);
    }

    bool plays(int player) {
        if (++steps_ > max_steps) return false;
        const LoggedTurn& turn = *next_of(player);
        ++played_[player];
        order_.push_back(&turn);
        if (goes_on_after(player, turn)) return true;
        order_.pop_back();
        --played_[player];
        return false;
    }

    bool goes_on_after(int player, const LoggedTurn& turn) {
        if (order_.size() == total_) return last_player_.value_or(player) == player;
        if (!turn.give) return std::holds_alternative<event::Daiminkan>(turn.take) && draws(player);
        const auto* discard = std::get_if<event::Dahai>(&*turn.give);
        if (discard == nullptr) return draws(player);
        // The next player comes last, since only its call can be a chi, which yields to a pon.
        const auto players = static_cast<int>(turns_.size());
        for (int away = players - 1; away > 0; --away) {
            const int other = (player + away) % players;
            if (next_of(other) != nullptr && calls(next_of(other)->take, *discard) && plays(other)) return true;
        }
        return draws((player + 1) % players);
    }

    const PlayerList<LoggedTurns>& turns_;
    std::optional<int> last_player_;
    std::size_t total_ = 0;
    ByPlayer<std::size_t> played_{};
    std::vector<const LoggedTurn*> order_;
    int steps_ = 0;
};

}  // namespace

std::optional<LoggedTurns> read_turns(int player, const Json& takes, const Json& gives) {
    const std::size_t count = takes.size();
    if (!takes.is_array() || !gives.is_array() || count > max_turns || gives.size() > count) return std::nullopt;
    LoggedTurns turns;
    turns.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        const auto take = read_take(player, takes.at(i));
        if (!take) return std::nullopt;
        turns.push_back({*take});
        if (i >= gives.size()) continue;
        // A 0 fills the place of the discard that an open kan doesn't make.
        const bool is_open_kan = std::holds_alternative<event::Daiminkan>(*take);
        if (is_open_kan ? !gives.at(i).integer(0, 0) : !read_give(player, gives.at(i), turns.back()))
            return std::nullopt;
    }
    return turns;
}

std::optional<std::vector<const LoggedTurn*>> order_turns(const PlayerList<LoggedTurns>& turns, int dealer,
                                                          std::optional<int> last_player) {
    return TurnSearch(turns, last_player).from(dealer);
}

}  // namespace haisai::mahjong
