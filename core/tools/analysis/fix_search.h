#pragma once

#include "analysis/diagnosis.h"

namespace chaselab::internal {

/// The first remedy that reruns show to cure the finding, which is one of `diagnosis`. Throws Cancelled.
std::optional<Fix> findFix(const Trial& trial, const Diagnosis& diagnosis, const Finding& finding,
                           const Engine& stage, const Job& job);

} // namespace chaselab::internal
