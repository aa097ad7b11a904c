#include "ui/states/state_editor.h"

#include "editing/encounter_parts.h"
#include "scenario/conditions.h"
#include "scenario/references.h"
#include "scenario/texts.h"
#include "states/plain_conditions.h"
#include "states/state_editing.h"
#include "ui/document/scenario_document.h"

namespace chaselab::internal::ui {

StateEditor::StateEditor(ScenarioDocument& openDocument, QObject* parent)
    : QObject(parent), document(openDocument) {
    connect(&document, &ScenarioDocument::replaced, this, [this] { selection_ = {}; });
    connect(&document, &ScenarioDocument::changed, this, &StateEditor::changed);
    connect(&document, &ScenarioDocument::currentGroupChanged, this, [this] {
        selection_ = {};
        emit changed();
    });
}

const Group* StateEditor::group() const {
    const std::vector<Group>& groups = document.scenario().groups;
    return groups.empty() ? nullptr : &groups[document.currentGroup()];
}

std::span<const EnemyState> StateEditor::states() const {
    return group() != nullptr ? group()->states : std::span<const EnemyState>();
}

GraphPart StateEditor::selection() const {
    const bool hasAnyState = !states().empty() && !group()->next.empty();
    if (selection_.state >= states().size() + (hasAnyState ? 1 : 0)) {
        return {std::max<std::size_t>(states().size(), 1) - 1};
    }
    return selection_.transition >= arrowsFrom(*group(), selection_.state).size()
               ? GraphPart{selection_.state}
               : selection_;
}

std::size_t StateEditor::stateIndex() const {
    const GraphPart part = selection();
    if (!isOnAnyState()) {
        return part.state;
    }
    return std::ranges::find(states(), arrows()[part.transition.value_or(0)].to, &EnemyState::name) -
           states().begin();
}

std::span<const Transition> StateEditor::arrows() const {
    return states().empty() ? std::span<const Transition>() : arrowsFrom(*group(), selection().state);
}

const EnemyState* StateEditor::state() const {
    return states().empty() ? nullptr : &states()[stateIndex()];
}

const Transition* StateEditor::transition() const {
    const GraphPart part = selection();
    return part.transition ? &arrows()[*part.transition] : nullptr;
}

RouteWalker StateEditor::walker() const {
    return {document.currentGroup(), stateIndex()};
}

void StateEditor::select(GraphPart part) {
    selection_ = part;
    emit changed();
    emit picked();
}

void StateEditor::addState(std::optional<std::size_t> from) {
    if (from == states().size()) {
        ++*from; // "Any state" stays after the last.
    }
    const bool done = document.edit(tr("Add State"), [&](Scenario& scenario) {
        internal::addState(scenario, document.currentGroup());
        if (Group& edited = scenario.groups[document.currentGroup()]; from) {
            internal::addTransition(edited, *from, edited.states.size() - 1);
        }
    });
    if (done) {
        select({states().size() - 1});
    }
}

void StateEditor::addTransition(std::size_t from, std::size_t to) {
    if (editGroup(tr("Add Arrow"), [=](Group& edited) { internal::addTransition(edited, from, to); })) {
        select({from, arrowsFrom(*group(), from).size() - 1});
    }
}

void StateEditor::rename(const QString& name) {
    document.edit(tr("Rename State"), [&](Scenario& scenario) {
        renameState(scenario, document.currentGroup(), stateIndex(), name.trimmed().toStdString());
    });
}

void StateEditor::makeFirst() {
    const std::size_t chosen = stateIndex();
    const bool done = document.edit(
        tr("Start in This State"),
        [&](Scenario& scenario) { makeFirstState(scenario.groups.at(document.currentGroup()), chosen); },
        Run::Restarts);
    if (done) {
        select({0});
    }
}

void StateEditor::removeState(std::optional<std::size_t> heir) {
    const std::size_t chosen = stateIndex();
    const bool done = document.edit(tr("Remove State"), [&](Scenario& scenario) {
        retireState(scenario, document.currentGroup(), chosen, heir);
    });
    if (done) {
        select({std::max<std::size_t>(chosen, 1) - 1});
    }
}

const std::string* StateEditor::text(Code code) const {
    if (const Transition* way = transition()) {
        return code == Code::Condition ? &way->when : &way->action;
    }
    return code == Code::Statements && state() != nullptr && !isOnAnyState() ? &state()->enter : nullptr;
}

void StateEditor::checkText(Code code, const std::string& text) const {
    internal::checkText(document.scenario(), {.code = code, .group = group()}, text);
}

void StateEditor::setText(Code code, const std::string& text) {
    const auto change = [&, part = selection(), index = document.currentGroup()](Scenario& scenario) {
        if (const std::string shots = freeGroupName(scenario, "shots");
            code == Code::Statements && mentions(text, Named::Group, shots)) {
            addShotsToFire(scenario, index);
        }
        Group& edited = scenario.groups.at(index);
        internal::checkText(scenario, {.code = code, .group = &edited}, text);
        if (part.transition) {
            Transition& way = arrowsFrom(edited, part.state).at(*part.transition);
            (code == Code::Condition ? way.when : way.action) = text;
        } else {
            edited.states.at(part.state).enter = text;
        }
    };
    Scenario trial = document.scenario();
    changeIfValid(trial, change);
    document.edit(code == Code::Condition ? tr("Change Condition") : tr("Change Action"), change);
}

void StateEditor::setDestination(std::size_t to) {
    editGroup(tr("Redirect Arrow"), [to, part = selection()](Group& edited) {
        arrowsFrom(edited, part.state).at(part.transition.value()).to = edited.states.at(to).name;
    });
}

void StateEditor::moveTransitionTo(std::size_t place) {
    const GraphPart part = selection();
    if (editGroup(tr("Reorder Arrows"), [&](Group& edited) {
            moveTransition(arrowsFrom(edited, part.state), part.transition.value(), place);
        })) {
        select({part.state, place});
    }
}

void StateEditor::removeTransition() {
    const GraphPart part = selection();
    if (editGroup(tr("Remove Arrow"), [&part](Group& edited) {
            std::vector<Transition>& next = arrowsFrom(edited, part.state);
            next.erase(next.begin() + static_cast<std::ptrdiff_t>(part.transition.value()));
        })) {
        select({part.state});
    }
}

bool StateEditor::editGroup(const QString& description, const std::function<void(Group&)>& change) {
    return document.edit(description,
                         [&](Scenario& scenario) { change(scenario.groups.at(document.currentGroup())); });
}

} // namespace chaselab::internal::ui
