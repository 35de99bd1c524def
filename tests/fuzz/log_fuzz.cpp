#include <cstdint>

#include "fuzz/invariants.hpp"
#include "mahjong/game/referee.hpp"
#include "mahjong/logs/log.hpp"

using namespace haisai::mahjong;
using namespace haisai::testing;

namespace {

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts(1);
    for (const char c : text) {
        if (c == separator) {
            parts.emplace_back();
        } else {
            parts.back() += c;
        }
    }
    return parts;
}

/// Stands in for the package's XML parser: "<INIT seed 0,0 oya 0<T52".
std::vector<XmlElement> elements_in(std::string_view text) {
    std::vector<XmlElement> elements;
    for (const std::string& element : split(text, '<')) {
        const auto words = split(element, ' ');
        elements.push_back({words.front(), {words.begin() + 1, words.end()}});
    }
    return elements;
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    const auto log = text.starts_with("<GO") ? read_tenhou_xml(elements_in(text), std::nullopt) : read_json_log(text);
    if (!log) {
        require(!log.error().reason.empty() && !log.error().field.empty(), "a refusal has a reason and a field");
        return 0;
    }
    const auto referee = replay(log->game);
    require(referee && !referee->rounds().empty(), "what is read replays, and has a round");
    require(log->source.stop || referee->standings(), "a game that isn't over says so");
    require(write_mjai(log->game).has_value(), "any game can be written as mjai");
    const auto json = write_tenhou_json(log->game);
    const LogFormat format = log->source.format;
    require(json || format == LogFormat::mjai || format == LogFormat::majiang, "Tenhou's formats hide no tiles");
    return 0;
}
