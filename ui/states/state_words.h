#pragma once

#include "inspect/rule_trace.h"
#include "run/state_stay.h"
#include "scenario/references.h"
#include "states/plain_conditions.h"

#include <chaselab/scenario.h>

#include <QStringList>

// States and their conditions in plain words.
namespace chaselab::internal::ui {

/// A letter or two for each state, all different.
QStringList stateInitials(const Group& group);
/// Such as "Patrol yard, 40 px/s".
QString stateSummary(const Scenario& scenario, const EnemyState& state);

/// Such as "or nearer than 100 px". A clause that no choice says stays as it was typed.
QString clauseWords(const Clause& clause, bool isFirst);
QString conditionWords(const std::string& condition);
/// A line for each statement, such as "fire shots at the target".
QStringList actionWords(const std::string& action);
/// Such as "Came from patrol: sees the target."
QString stayReason(const Group& group, const StateStay& stay);
/// What each clause reads at present, such as "142 px" or "no". Empty for one that reads nothing.
QStringList clauseValues(std::span<const Clause> clauses, const TracedCondition& trace);

/// A line for each of the first few.
QString referenceLines(std::span<const Reference> references);

} // namespace chaselab::internal::ui
