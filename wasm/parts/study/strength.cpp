#include "mahjong/engine/strength.hpp"

#include "boundary/bind.hpp"

namespace haisai::wasm {

namespace {

AdviserStrength measured_strength() { return adviser_strength; }

}  // namespace

EMSCRIPTEN_BINDINGS(strength) {
    /// How the adviser placed against three of majiang-ai, where 2.5 is even.
    bind<measured_strength>("adviserStrength");
}

}  // namespace haisai::wasm
