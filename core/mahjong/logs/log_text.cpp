// What a text is: one of the formats, or one of the things that people take for a log.
#include <algorithm>

#include "common/text.hpp"
#include "mahjong/logs/majiang_reader.hpp"
#include "mahjong/logs/mjai_reader.hpp"
#include "mahjong/logs/sites.hpp"
#include "mahjong/logs/tenhou_json_reader.hpp"

namespace haisai::mahjong {
namespace {

constexpr std::string_view white_space = " \t\r\n";
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
/// Enough to hold the telling marks of a page or a link.
constexpr std::size_t head_length = 2048;
/// More would cost too much memory. A long game has a tenth of them.
constexpr int max_json_values = 1'000'000;

std::string_view trimmed(std::string_view text) {
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    return text.substr(std::min(text.find_first_not_of(white_space), text.size()));
}

/// An object with a key, or an array of them; a "[" alone may open a link in Markdown.
bool opens_json(std::string_view text) {
    if (text.starts_with('[')) text = trimmed(text.substr(1));
    return text.starts_with('{') && trimmed(text.substr(1)).starts_with('"');
}

/// From the first line that opens JSON: a title or a code fence may stand above it.
std::string_view json_in(std::string_view text) {
    const std::size_t first = text.substr(0, head_length).find_first_of("{[");
    if (first == std::string_view::npos || !opens_json(text.substr(first))) return {};
    const std::size_t before = text.substr(0, first).find_last_not_of(" \t");
    return before == std::string_view::npos || text[before] == '\n' || text[before] == '\r' ? text.substr(first) : "";
}

/// In lower case, with each digit as 0.
std::string head_of(std::string_view text) {
    std::string head(text.substr(0, head_length));
    for (char& c : head) c = is_digit(c) ? '0' : static_cast<char>(to_lower(static_cast<unsigned char>(c)));
    return head;
}

bool is_web_page(std::string_view head) {
    return head.contains("<!doctype html") || head.contains("<html") || head.contains("mime-version:") ||
           head.starts_with("bplist");
}

/// A Mahjong Soul id is a date and a UUID: "240131-0a1b2c3d-…".
bool has_mahjong_soul_id(std::string_view head) {
    return head.contains("paipu=") || (head.starts_with("000000-") && std::ranges::count(head, '-') >= 5);
}

std::unexpected<InputError> refuse_as_what_it_is(std::string_view text) {
    const std::string head = head_of(text);
    if (text.empty()) return refuse_log(Reason::log_is_empty);
    if (text.starts_with("PK\x03\x04")) return refuse_log(Reason::log_is_archive);
    if (has_mahjong_soul_id(head)) return refuse_log(Reason::log_is_mahjong_soul_link);
    if (head.contains("0000000000gm-")) {
        const auto id = tenhou_id_in(text.substr(0, head_length));
        return refuse_log(Reason::log_is_tenhou_link,
                          id ? std::vector<ErrorParam>{{"id", *id}} : std::vector<ErrorParam>{});
    }
    if (head.starts_with("http://") || head.starts_with("https://") || head.contains("tenhou.net/"))
        return refuse_log(Reason::log_is_other_link);
    return refuse_log(Reason::not_a_log);
}

Checked<Draft> read_json(std::string_view json) {
    // Only the first value tells, and in mjai that is one short line.
    const JsonDocument first(json);
    const Json head = first.root().is_array() ? first.root().at(0) : first.root();
    if (head["type"].is_text()) return read_mjai(json);
    if (first.root()["mjai_log"].is_array()) return read_review_report(first);
    if (!head["qijia"].is_null() || !head["log"].at(0).at(0)["qipai"].is_null()) return read_majiang(first);
    if (head["log"].is_array() || head["log"]["log"].is_array()) return read_tenhou_json(json);
    if (first.end() == JsonDocument::End::cut_short) return refuse_log(Reason::log_has_no_round);
    const bool has_keys_of_log = json.contains("\"log\"") || json.contains("\"start_kyoku\"");
    const bool is_damaged = first.end() == JsonDocument::End::broken && has_keys_of_log;
    return refuse_log(is_damaged ? Reason::log_is_damaged : Reason::not_a_log);
}

Checked<Draft> read_text(std::string_view text) {
    if (!opens_json(text) && is_web_page(head_of(text))) return refuse_log(Reason::log_is_web_page);
    if (const std::string_view json = json_in(text); !json.empty()) return read_json(json);
    if (text.contains(tenhou_link_mark)) return read_tenhou_links(text);
    return refuse_as_what_it_is(text);
}

}  // namespace

Checked<void> require_log_size(double bytes, bool unpacked) {
    if (bytes <= max_log_bytes) return {};
    return refuse(ErrorCode::too_long, unpacked ? Reason::log_unpacks_too_large : Reason::log_too_large, "file",
                  {{"megabytes", max_log_bytes >> 20}});
}

bool is_tenhou_xml(std::string_view text) { return text.contains("<mjloggm") && !opens_json(trimmed(text)); }

Checked<Log> read_json_log(std::string_view text, std::string_view name) {
    if (auto sized = require_log_size(static_cast<double>(text.size()), false); !sized)
        return std::unexpected(sized.error());
    if (std::ranges::count(text, ',') > max_json_values) return refuse_long_log();
    auto log = finish_log(read_text(trimmed(text)), name);
    if (log) return log;
    // An export may carry the game's own record beside the log, so that is looked for last.
    if (text.contains("RecordNewRound") || text.contains(".lq.GameDetailRecords"))
        return refuse_log(Reason::log_is_mahjong_soul_record);
    if (text.contains("handEventRecord")) return refuse_log(Reason::log_is_riichi_city_record);
    return log;
}

}  // namespace haisai::mahjong
