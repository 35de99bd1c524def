#include "mahjong/advice/strength.hpp"

#include "boundary/bind.hpp"

namespace haisai::wasm {

namespace {

AdviserStrength measured_strength() { return adviser_strength; }

}  // namespace

HAISAI_BINDINGS(strength, bind<measured_strength>("adviserStrength"))

}  // namespace haisai::wasm
