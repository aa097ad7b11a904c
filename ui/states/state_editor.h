#pragma once

#include "params/param_spec.h"
#include "states/route_editing.h"

#include <QObject>

#include <functional>
#include <span>

namespace chaselab::internal::ui {

class ScenarioDocument;

/// A state of the current group, or one of its transitions. The number after the last state's is "any state".
struct GraphPart {
    std::size_t state = 0;
    std::optional<std::size_t> transition;

    bool operator==(const GraphPart&) const = default;
};

/// Which part of the current group's graph is selected, and the undoable edits that act on it.
class StateEditor : public QObject {
    Q_OBJECT

public:
    StateEditor(ScenarioDocument& openDocument, QObject* parent);

    ScenarioDocument& document;

    /// Null if the scenario has none.
    const Group* group() const;
    std::span<const EnemyState> states() const;
    /// Always a part that exists, unless there are no states.
    GraphPart selection() const;
    bool isOnAnyState() const { return !states().empty() && selection().state == states().size(); }
    /// The selected state; on "any state", the one that its arrow leads to.
    std::size_t stateIndex() const;
    /// The transitions of the selected card.
    std::span<const Transition> arrows() const;
    /// These two are null if no such part is selected.
    const EnemyState* state() const;
    const Transition* transition() const;
    /// The selected state, or the group if it has none.
    RouteWalker walker() const;
    /// As the user's choice.
    void select(GraphPart part);

    /// With an arrow to it, if `from` is given.
    void addState(std::optional<std::size_t> from = {});
    void addTransition(std::size_t from, std::size_t to);

    void rename(const QString& name);
    void makeFirst();
    /// Arrows to the state go to `heir` instead, or are removed.
    void removeState(std::optional<std::size_t> heir);

    /// The selected part's condition, or its statements. Null if it has no such text.
    const std::string* text(Code code) const;
    /// Throws a lang::RuleError for a mistake.
    void checkText(Code code, const std::string& text) const;
    /// Likewise, or throws InputError. To fire the next free "shots" is to add that group.
    void setText(Code code, const std::string& text);
    void setDestination(std::size_t to);
    void moveTransitionTo(std::size_t place);
    void removeTransition();

signals:
    /// The states or the selection may be different.
    void changed();
    void picked();

private:
    bool editGroup(const QString& description, const std::function<void(Group&)>& change);

    GraphPart selection_;
};

} // namespace chaselab::internal::ui
