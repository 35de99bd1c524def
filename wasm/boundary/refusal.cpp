#include "boundary/convert.hpp"

namespace haisai::wasm {
namespace {

using Params = Dictionary<decltype(ErrorParam::value)>;

}  // namespace

void Convert<InputError>::write(Writer& out, const InputError& error) {
    wasm::write(out, error.code);
    wasm::write(out, error.reason);
    wasm::write(out,
                Params{mapped(error.params, [](const ErrorParam& each) { return std::pair(each.name, each.value); })});
    wasm::write(out, error.field);
    wasm::write(out, error.at);
}

Code Convert<InputError>::receiver() {
    return define("() => ({ code: " + Convert<ErrorCode>::receiver() + ", reason: w.text(), params: " +
                  Convert<Params>::receiver() + ", field: w.text(), at: w.flag() ? w.int() : undefined })") +
           "()";
}

}  // namespace haisai::wasm
