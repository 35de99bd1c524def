#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include "mahjong/logs/full_record.hpp"
#include "mahjong/logs/log.hpp"
#include "mahjong/logs/own_rules.hpp"
#include "mahjong/logs/tile_names.hpp"
#include "mahjong/tiles/writing.hpp"

namespace haisai::mahjong {
namespace {

namespace json = boost::json;

template <class T>
json::value to_json(const T& value) {
    if constexpr (std::same_as<T, Pai>) {
        return json::string(mjai_name(value));
    } else if constexpr (std::same_as<T, PrivatePai>) {
        return value.known ? json::string(mjai_name(*value.known)) : json::string(mjai_hidden);
    } else if constexpr (std::same_as<T, Wind>) {
        return json::string(wind_name(value));
    } else if constexpr (std::same_as<T, event::Absence>) {
        return json::object{{"player", value.player}, {"from", value.from}, {"until", value.until}};
    } else if constexpr (std::is_arithmetic_v<T> || std::convertible_to<T, std::string_view>) {
        return json::value(value);
    } else {
        json::array items;
        for (const auto& item : value) items.push_back(to_json(item));
        return items;
    }
}

/// The members of one line, in the order that Mortal writes them.
struct Line {
    json::object members;

    template <class T>
    void add(const char* key, const T& value) {
        members[key] = to_json(value);
    }
    template <class T>
    void add(const char* key, const std::optional<T>& value) {
        if (value) add(key, *value);
    }

    template <class Each>
    void operator()(const Each& event) {
        add("type", Each::type);
        if constexpr (requires { event.names; }) add("names", event.names);
        if constexpr (requires { event.id; }) add("id", event.id);
        if constexpr (requires { event.absences; }) add("absences", event.absences);
        if constexpr (requires { event.bakaze; }) add("bakaze", event.bakaze);
        if constexpr (requires { event.dora_marker; }) add("dora_marker", event.dora_marker);
        if constexpr (requires { event.tehais; }) {
            add("kyoku", event.kyoku);
            add("honba", event.honba);
            add("kyotaku", event.kyotaku);
            add("oya", event.oya);
            add("scores", event.scores);
            add("tehais", event.tehais);
        }
        if constexpr (requires { event.actor; }) add("actor", event.actor);
        if constexpr (requires { event.target; }) add("target", event.target);
        if constexpr (requires { event.pai; }) add("pai", event.pai);
        if constexpr (requires { event.tsumogiri; }) add("tsumogiri", event.tsumogiri);
        if constexpr (requires { event.consumed; }) add("consumed", event.consumed);
        if constexpr (requires { event.reason; }) add("reason", event.reason);
        if constexpr (requires { event.deltas; }) add("deltas", event.deltas);
        if constexpr (requires { event.ura_markers; }) add("ura_markers", event.ura_markers);
        if constexpr (requires { event.tenpais; }) add("tenpais", event.tenpais);
    }

    /// The first two are akochan's, and the others our own.
    void add_rules(const Rules& rules) {
        add("kyoku_first", rules.length == GameLength::east ? max_seats : 0);
        add("aka_flag", rules.red_fives);
        add("kuitan", rules.open_tanyao);
        write_own_rules(rules, members);
    }
};

}  // namespace

Checked<std::string> write_mjai(const Game& game) {
    const auto record = full_record(game);
    if (!record) return std::unexpected(record.error());
    std::string text;
    for (const Event& event : record->events) {
        Line line;
        std::visit(line, event);
        if (std::holds_alternative<event::StartGame>(event)) line.add_rules(game.rules);
        text += json::serialize(line.members) + '\n';
    }
    return text;
}

}  // namespace haisai::mahjong
