// package/logs/wrap.ts makes `readLog` of the four functions that read.
#include "events.hpp"
#include "mahjong/logs/identity.hpp"
#include "mahjong/logs/log.hpp"

namespace haisai::wasm {

template <>
constexpr Layout layout<LogSource>{.omits_absent = true};
template <>
constexpr Layout layout<Log>{.inlined = "game"};

enum class WrittenFormat : std::uint8_t { mjai, tenhou_json };

struct LogOptions {
    std::string name;
};

struct LogLimits {
    int bytes = max_log_bytes;
    int events = max_log_events;
};

namespace {

LogLimits log_limits() { return {}; }

bool is_xml(const File& text) { return is_tenhou_xml(text.data); }

Checked<Log> read_xml(const std::vector<XmlElement>& elements, std::optional<LogStop> stop, const LogOptions& options) {
    return read_tenhou_xml(elements, stop, options.name);
}

Checked<Log> read_json(const File& text, const LogOptions& options) { return read_json_log(text.data, options.name); }

std::vector<std::string> identify(const AnyGame& given) { return game_identity(given.game); }

Checked<std::string> write_log(const AnyGame& given, WrittenFormat format) {
    return format == WrittenFormat::mjai ? write_mjai(given.game) : write_tenhou_json(given.game);
}

}  // namespace

EMSCRIPTEN_BINDINGS(logs) {
    bind<read_json>("readLog", "file", "options");
    bind<is_xml>("isXmlLog", "file");
    bind<read_xml>("readXmlLog", "file", "stop", "options");
    bind<require_log_size>("checkLogSize", "bytes", "unpacked");
    bind<log_limits>("logLimits");
    bind<identify>("gameIdentity", "game");
    /// With all that the referee works out filled in.
    bind<write_log>("writeLog", "game", "format");
}

}  // namespace haisai::wasm
