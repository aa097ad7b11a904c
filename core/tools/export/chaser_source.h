#pragma once

#include "export/templates.h"

#include <chaselab/scenario.h>

namespace chaselab::internal {

enum class Packaging { OwnFile, InsidePage };

struct ChaserSource {
    std::string text;
    /// For the templates that go with it: its name in each style, `file`, `checker`, `reference`, `run`,
    /// `tick_rate` and `squad`.
    TemplateValues values;
};

/// One group's behaviour and limits, in a language of resources/export/languages.
ChaserSource chaserSource(const Scenario& scenario, std::size_t group, const std::string& language,
                          Packaging packaging);

} // namespace chaselab::internal
