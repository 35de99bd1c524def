#include "mahjong/logs/draft.hpp"

#include <algorithm>
#include <charconv>

namespace haisai::mahjong {
namespace {

bool is_result(const Event& event) {
    return std::holds_alternative<event::Hora>(event) || std::holds_alternative<event::Ryukyoku>(event);
}

/// Where the deal of the round under way stands, if that has no result yet.
std::optional<std::size_t> open_deal(const std::vector<Event>& events) {
    for (std::size_t i = events.size(); i > 0 && !is_result(events[i - 1]); --i) {
        if (std::holds_alternative<event::StartKyoku>(events[i - 1])) return i - 1;
    }
    return std::nullopt;
}

}  // namespace

bool Draft::awaits_result() const { return open_deal(events).has_value(); }

bool Draft::deals_again(const event::StartKyoku& start) const {
    const auto place = open_deal(events);
    if (!place) return false;
    const auto& last = std::get<event::StartKyoku>(events[*place]);
    return last.tehais == start.tehais && last.dora_marker == start.dora_marker && last.kyoku == start.kyoku &&
           last.honba == start.honba;
}

void Draft::open_round(const event::StartKyoku& start) {
    if (deals_again(start)) {
        while (awaits_result()) events.pop_back();
    } else if (awaits_result()) {
        events.emplace_back(event::EndKyoku{.unfinished = true});
    }
    close_round();
    events.emplace_back(start);
}

void Draft::close_round() {
    if (!events.empty() && is_result(events.back())) events.emplace_back(event::EndKyoku{});
}

void Draft::mark_damaged() {
    for (; !events.empty() && !std::holds_alternative<event::EndKyoku>(events.back()); events.pop_back()) {
        if (std::holds_alternative<event::Dahai>(events.back())) ++discards_before_damage;
    }
    source.stop = LogStop::damaged;
}

void Draft::stop_at(JsonDocument::End end) {
    if (source.stop) return;
    if (end == JsonDocument::End::cut_short) source.stop = LogStop::cut_short;
    if (end == JsonDocument::End::broken) mark_damaged();
}

event::StartKyoku tenhou_round(int index, int honba, int sticks, const PlayerList<int>& scores) {
    assert(index >= 0 && index < max_seats * max_seats);
    const int dealer = index % max_seats;
    event::StartKyoku start{static_cast<Wind>(index / max_seats), dealer + 1, honba, sticks, dealer, scores};
    start.tehais.resize(scores.size());
    return start;
}

std::optional<PlayerList<int>> read_scores(const Json& json, int players) {
    if (std::cmp_less(json.size(), players) || json.size() > max_seats) return std::nullopt;
    PlayerList<int> scores;
    for (int player = 0; player < players; ++player) {
        const auto score = json.at(player).integer(-max_score, max_score);
        if (!score) return std::nullopt;
        scores.push_back(*score);
    }
    return scores;
}

std::optional<std::vector<std::string>> read_names(const Json& json) {
    if (json.size() != max_seats && json.size() != max_seats - 1) return std::nullopt;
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

std::vector<std::string_view> split_list(std::string_view list) {
    // Far more than any list of a log has, so that a false one costs no memory.
    constexpr std::size_t most = 100;
    std::vector<std::string_view> items;
    for (std::size_t start = 0; !list.empty() && start <= list.size() && items.size() < most;) {
        items.push_back(list.substr(start, list.find(',', start) - start));
        start += items.back().size() + 1;
    }
    return items;
}

std::optional<int> number_of(std::string_view text, int min, int max, int base) {
    // Converters write a gain as "+30".
    if (text.starts_with('+')) text.remove_prefix(1);
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
    const bool is_read = error == std::errc{} && end == text.data() + text.size();
    return is_read && number >= min && number <= max ? std::optional(number) : std::nullopt;
}

std::optional<double> decimal_of(std::string_view text) {
    // `from_chars` would bring a second parser of doubles into the module.
    const JsonDocument number(text.substr(text.starts_with('+') ? 1 : 0));
    return number.root().number();
}

std::unexpected<InputError> refuse_log(Reason reason, std::vector<ErrorParam> params) {
    return refuse(ErrorCode::syntax, reason, "file", std::move(params));
}

std::unexpected<InputError> refuse_long_log() {
    return refuse(ErrorCode::too_long, Reason::log_too_long, "file", {{"max", max_log_events}});
}

}  // namespace haisai::mahjong
