#include "mahjong/logs/draft.hpp"

#include <algorithm>
#include <charconv>

namespace haisai::mahjong {

void Draft::close_round() {
    if (events.empty()) return;
    const Event& last = events.back();
    if (std::holds_alternative<event::Hora>(last) || std::holds_alternative<event::Ryukyoku>(last)) {
        events.emplace_back(event::EndKyoku{});
    }
}

void Draft::mark_damaged() {
    while (!events.empty() && !std::holds_alternative<event::EndKyoku>(events.back())) events.pop_back();
    stop = LogStop::damaged;
}

event::StartKyoku tenhou_round(int index, int honba, int sticks, const PlayerList<int>& scores) {
    assert(index >= 0 && index < max_seats * max_seats);
    const int dealer = index % max_seats;
    event::StartKyoku start{static_cast<Wind>(index / max_seats), dealer + 1, honba, sticks, dealer, scores};
    start.tehais.resize(scores.size());
    return start;
}

std::optional<PlayerList<int>> read_scores(const Json& json) {
    if (json.items().size() != max_seats) return std::nullopt;
    PlayerList<int> scores(max_seats);
    for (int player = 0; player < max_seats; ++player) {
        const auto score = json.at(player).integer(-max_score, max_score);
        if (!score) return std::nullopt;
        scores[player] = *score;
    }
    return scores;
}

std::optional<std::vector<std::string>> read_names(const Json& json) {
    if (json.items().size() != max_seats) return std::nullopt;
    std::vector<std::string> names;
    for (const Json& name : json.items()) names.emplace_back(name.text());
    return names;
}

std::string percent_decoded(std::string_view text) {
    std::string decoded;
    while (!text.empty()) {
        unsigned char byte = 0;
        const bool is_escape = text.size() >= 3 && text[0] == '%' &&
                               std::from_chars(text.data() + 1, text.data() + 3, byte, 16).ptr == text.data() + 3;
        decoded += is_escape ? static_cast<char>(byte) : text[0];
        text.remove_prefix(is_escape ? 3 : 1);
    }
    return decoded;
}

std::unexpected<InputError> refuse_log(Reason reason) { return refuse(ErrorCode::syntax, reason, "file"); }

std::unexpected<InputError> refuse_long_log() {
    return refuse(ErrorCode::too_long, Reason::log_too_long, "file", {{"max", max_log_events}});
}

}  // namespace haisai::mahjong
