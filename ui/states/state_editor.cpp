#include "ui/states/state_editor.h"

#include "behaviours/behaviour.h"
#include "scenario/references.h"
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
    if (selection_.state >= states().size()) {
        return {std::max<std::size_t>(states().size(), 1) - 1};
    }
    return selection_.transition >= states()[selection_.state].next.size() ? GraphPart{selection_.state}
                                                                           : selection_;
}

const EnemyState* StateEditor::state() const {
    return states().empty() ? nullptr : &states()[selection().state];
}

const Transition* StateEditor::transition() const {
    const GraphPart part = selection();
    return part.transition ? &states()[part.state].next[*part.transition] : nullptr;
}

RouteWalker StateEditor::walker() const {
    return {document.currentGroup(), selection().state};
}

void StateEditor::select(GraphPart part) {
    selection_ = part;
    emit changed();
    emit picked();
}

void StateEditor::addState(std::optional<std::size_t> from) {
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
        select({from, states()[from].next.size() - 1});
    }
}

void StateEditor::rename(const QString& name) {
    document.edit(tr("Rename State"), [&](Scenario& scenario) {
        renameState(scenario, document.currentGroup(), selection().state, name.trimmed().toStdString());
    });
}

void StateEditor::makeFirst() {
    const std::size_t chosen = selection().state;
    const bool done = document.edit(
        tr("Start in This State"),
        [&](Scenario& scenario) { makeFirstState(scenario.groups.at(document.currentGroup()), chosen); },
        Run::Restarts);
    if (done) {
        select({0});
    }
}

void StateEditor::removeState(std::optional<std::size_t> heir) {
    const std::size_t chosen = selection().state;
    const bool done = document.edit(tr("Remove State"), [&](Scenario& scenario) {
        retireState(scenario, document.currentGroup(), chosen, heir);
    });
    if (done) {
        select({std::max<std::size_t>(chosen, 1) - 1});
    }
}

void StateEditor::setCondition(const std::string& text) {
    const GraphPart part = selection();
    const auto change = [&](Scenario& scenario) {
        scenario.groups.at(document.currentGroup())
            .states.at(part.state)
            .next.at(part.transition.value())
            .when = text;
    };
    compileCondition(text);
    Scenario trial = document.scenario();
    change(trial);
    validate(trial);
    document.edit(tr("Change Condition"), change);
}

void StateEditor::setDestination(std::size_t to) {
    editGroup(tr("Redirect Arrow"), [to, part = selection()](Group& edited) {
        edited.states.at(part.state).next.at(part.transition.value()).to = edited.states.at(to).name;
    });
}

void StateEditor::moveTransitionTo(std::size_t place) {
    const GraphPart part = selection();
    if (editGroup(tr("Reorder Arrows"), [&](Group& edited) {
            moveTransition(edited.states.at(part.state), part.transition.value(), place);
        })) {
        select({part.state, place});
    }
}

void StateEditor::removeTransition() {
    const GraphPart part = selection();
    if (editGroup(tr("Remove Arrow"), [&part](Group& edited) {
            std::vector<Transition>& next = edited.states.at(part.state).next;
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
