#pragma once

// The whole public API. Anything in namespace chaselab::internal may change in any release.
#include <chaselab/error.h>
#include <chaselab/event.h>
#include <chaselab/scenario.h>
#include <chaselab/scenario_file.h>
#include <chaselab/simulation.h>
#include <chaselab/version.h>
