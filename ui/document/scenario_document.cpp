#include "ui/document/scenario_document.h"

#include "scenario/groups.h"
#include "scenario/parameters.h"
#include "ui/common/convert.h"

#include <chaselab/error.h>
#include <chaselab/scenario_file.h>

#include <QFileInfo>
#include <QScopedValueRollback>

namespace chaselab::internal::ui {

class ScenarioDocument::Step : public QUndoCommand {
public:
    Step(ScenarioDocument& document, const QString& description, Scenario after, Run run)
        : QUndoCommand(description), document_(document), before_(document.scenario_),
          after_(std::make_shared<const Scenario>(std::move(after))), gesture_(document.gesture_), run_(run) {
    }

    void undo() override { document_.adopt(before_, run_); }
    void redo() override { document_.adopt(after_, run_); }
    int id() const override { return gesture_ == 0 ? -1 : gesture_; }

    bool mergeWith(const QUndoCommand* later) override {
        after_ = static_cast<const Step*>(later)->after_;
        setObsolete(*after_ == *before_);
        return true;
    }

private:
    ScenarioDocument& document_;
    std::shared_ptr<const Scenario> before_;
    std::shared_ptr<const Scenario> after_;
    int gesture_;
    Run run_;
};

ScenarioDocument::ScenarioDocument() : scenario_(std::make_shared<const Scenario>(classicScenario())) {
    connect(&history_, &QUndoStack::cleanChanged, this, &ScenarioDocument::fileStateChanged);
    connect(this, &ScenarioDocument::changed, this, &ScenarioDocument::fileStateChanged);
}

QString ScenarioDocument::displayName() const {
    if (!path_.isEmpty()) {
        return QFileInfo(path_).fileName();
    }
    return scenario_->title.empty() ? tr("Untitled") : toQt(scenario_->title).simplified().left(80);
}

void ScenarioDocument::replace(Scenario scenario, const QString& path) {
    openingView_ = std::exchange(scenario.view, {});
    scenario_ = std::make_shared<const Scenario>(std::move(scenario));
    lesson_.reset();
    path_ = path;
    currentGroup_ = 0;
    endGesture();
    history_.clear();
    const QScopedValueRollback guard(announcing_, true);
    emit replaced();
    emit changed();
}

void ScenarioDocument::openLesson(Scenario lesson) {
    replace(std::move(lesson));
    lesson_ = scenario_;
}

void ScenarioDocument::dropLessonText(Scenario& scenario) const {
    for (const auto text : {&Scenario::title, &Scenario::notes}) {
        if (lesson_ && scenario.*text == *lesson_.*text) {
            (scenario.*text).clear();
        }
    }
}

Scenario ScenarioDocument::scenarioWithView() const {
    Scenario whole = *scenario_;
    whole.view = viewSource_();
    return whole;
}

void ScenarioDocument::saveAs(const QString& path) {
    if (lesson_ && isModified()) {
        edit(tr("Remove the Lesson's Notes"), [this](Scenario& scenario) { dropLessonText(scenario); });
    }
    saveScenario(scenarioWithView(), toPath(path));
    lesson_.reset();
    path_ = path;
    history_.setClean();
    emit fileStateChanged();
}

bool ScenarioDocument::edit(const QString& description, const std::function<void(Scenario&)>& change,
                            Run run) {
    if (announcing_) {
        return false;
    }
    Scenario after;
    try {
        after = *scenario_;
        change(after);
        if (run == Run::Restarts && after.world != scenario_->world) {
            dropLessonText(after);
        }
        validate(after);
    } catch (const std::exception& error) {
        emit refused(reasonOf(error));
        return false;
    }
    if (after != *scenario_) {
        history_.push(new Step(*this, description, std::move(after), run));
    } else if (run == Run::Restarts) {
        adopt(scenario_, run);
    }
    return true;
}

bool ScenarioDocument::setValue(const std::string& path, const ParamValue& value) {
    if (announcing_) {
        return false;
    }
    QString label;
    try {
        label = translated(parameterSpec(*scenario_, path).label);
    } catch (const InputError& error) {
        emit refused(reasonOf(error));
        return false;
    }
    return edit(tr("Change %1").arg(label), [&](Scenario& scenario) {
        setParameter(scenario, path, value);
        if (path.ends_with(".reach") && value == ParamValue(true)) {
            setParameter(scenario, path + ".range", 30.0); // A file's default of 0 would do nothing.
        }
    });
}

void ScenarioDocument::setCurrentGroup(std::size_t group) {
    if (group != currentGroup_ && group < scenario_->groups.size()) {
        currentGroup_ = group;
        emit currentGroupChanged();
    }
}

void ScenarioDocument::adopt(std::shared_ptr<const Scenario> scenario, Run run) {
    scenario_ = std::move(scenario);
    currentGroup_ = std::min(currentGroup_, std::max<std::size_t>(scenario_->groups.size(), 1) - 1);
    const QScopedValueRollback guard(announcing_, true);
    emit edited(run);
    emit changed();
}

} // namespace chaselab::internal::ui
