#include "boundary/wire.hpp"

#include <cstdlib>
#include <cstring>

namespace haisai::wasm {
namespace {

char* arguments = nullptr;
Writer reply;

}  // namespace

extern "C" [[clang::import_module("haisai"), clang::import_name("takePiece")]] void take_piece(const Writer::Message*);

double Reader::number() {
    double value = 0;
    std::memcpy(&value, bytes_.data() + place_, sizeof value);
    place_ += sizeof value;
    return value;
}

std::int64_t Reader::whole(std::int64_t min, std::int64_t max) {
    const std::size_t start = place_;
    const auto checked = whole_number(number(), min, max, {});
    if (!checked) refuse(checked.error(), start);
    return checked.value_or(min);
}

std::string_view Reader::bytes() {
    const std::size_t size = count();
    place_ += size;
    return read_since(place_ - size);
}

void Reader::refuse(InputError error, std::size_t start) {
    if (!refusal_) refusal_ = {std::move(error), start};
}

void Writer::text(std::string_view utf8) {
    number(static_cast<double>(utf8.size()));
    while (!utf8.empty()) {
        if (message_.text_size == text_.size()) spill();
        const std::size_t copied = utf8.copy(&text_[message_.text_size], text_.size() - message_.text_size);
        message_.text_size += copied;
        utf8.remove_prefix(copied);
    }
}

void Writer::spill() {
    take_piece(&message_);
    clear();
}

const Writer::Message* serve(void (*function)(Reader&, Writer&), std::size_t size) {
    Reader reader({arguments, size});
    reply.clear();
    function(reader, reply);
    return &reply.message();
}

/// Where JavaScript puts the arguments of its next call.
extern "C" [[clang::export_name("room")]] char* room_for_arguments(std::size_t size) {
    std::free(arguments);
    arguments = static_cast<char*>(std::malloc(size + 1));
    if (arguments == nullptr) std::abort();
    return arguments;
}

}  // namespace haisai::wasm
