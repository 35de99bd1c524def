#pragma once

#include "mahjong/table/rule_presets.hpp"  // IWYU pragma: export
