#include "boundary/wire.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>

namespace haisai::wasm {
namespace {

char* arguments = nullptr;
Writer reply;

template <class T>
void resize(T*& items, std::size_t count) {
    void* moved = std::realloc(items, count * sizeof(T));
    if (moved == nullptr) std::abort();
    items = static_cast<T*>(moved);
}

}  // namespace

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
    if (message_.text_size + utf8.size() > text_room_) {
        text_room_ = 2 * (message_.text_size + utf8.size());
        resize(message_.text, text_room_);
    }
    std::ranges::copy(utf8, message_.text + message_.text_size);
    message_.text_size += utf8.size();
}

void Writer::grow() {
    number_room_ = std::max<std::size_t>(1024, number_room_ + number_room_ / 2);
    resize(message_.numbers, number_room_);
}

void Writer::clear() { message_.number_count = message_.text_size = 0; }

const Writer::Message* serve(void (*function)(Reader&, Writer&), std::size_t size) {
    Reader reader({arguments, size});
    reply.clear();
    function(reader, reply);
    return &reply.message();
}

/// Where JavaScript puts the arguments of its next call.
extern "C" [[clang::export_name("room")]] char* room_for_arguments(std::size_t size) {
    resize(arguments, size + 1);
    return arguments;
}

}  // namespace haisai::wasm
