#include "ui/rules/rule_files.h"

#include "io/files.h"
#include "io/scenario_files.h"
#include "scenario/groups.h"
#include "scenario/rules.h"
#include "ui/common/convert.h"
#include "ui/rules/rule_editor.h"
#include "ui/workbench.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>

namespace chaselab::internal::ui {

RuleFiles::RuleFiles(Workbench& bench, RuleEditor& editor)
    : QObject(&editor), bench_(bench), editor_(editor) {
    connect(&bench.document, &ScenarioDocument::replaced, this, [this] { links_.clear(); });
}

void RuleFiles::read(const QString& path) {
    const std::string text = readRuleFile(toPath(path));
    const Scenario& before = bench_.document.scenario();
    // A file never hides a built-in here, since other groups may be using that.
    const std::string stem = QFileInfo(path).completeBaseName().toStdString();
    const bool replaces = before.rules.contains(stem);
    const std::string name = replaces ? stem : freeRuleName(before, stem);
    const RuleSlot slot = editor_.slot();
    const bool done = bench_.document.edit(tr("Import Rule"), [&](Scenario& scenario) {
        if (scenario.groups.empty()) {
            addGroup(scenario);
        }
        writeRule(scenario, name, text);
        useRuleAt(scenario, slot, name);
    });
    if (done) {
        link(name, path, text);
        editor_.open();
        bench_.showMessage((replaces ? tr("Replaced the rule “%1”. It follows its file now.")
                                     : tr("Added the rule “%1”. It follows its file now."))
                               .arg(toQt(name)));
    }
}

void RuleFiles::write(const QString& path) {
    const Scenario& scenario = bench_.document.scenario();
    const std::string& name = ruleIdAt(scenario, editor_.slot());
    const std::string text = editableText(scenario, name);
    writeFileAtomically(toPath(path), text);
    link(name, path, text);
}

void RuleFiles::noteRename(const std::string& from, const std::string& to) {
    for (auto& [path, each] : links_) {
        each.rule = each.rule == from ? to : each.rule;
    }
}

void RuleFiles::link(const std::string& rule, const QString& path, const std::string& text) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    std::erase_if(links_,
                  [&](const auto& other) { return other.second.rule == rule || other.first == absolute; });
    Link& fresh = links_[absolute];
    fresh.rule = rule;
    fresh.text = text;
    fresh.watcher.watch(absolute);
    connect(&fresh.watcher, &FileWatcher::changed, this, [this, absolute] { noticeChange(absolute); });
}

void RuleFiles::noticeChange(const QString& path) {
    const Link& known = links_.at(path);
    const Scenario& scenario = bench_.document.scenario();
    if (!scenario.rules.contains(known.rule) || !known.watcher.exists()) {
        return;
    }
    if (editableText(scenario, known.rule) == known.text) {
        reload(path);
        return;
    }
    auto* box = new QMessageBox(QMessageBox::Question, tr("Rule changed on disk"), {},
                                QMessageBox::Yes | QMessageBox::No, &bench_.window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(tr("Another program has changed “%1”, and you have changed the rule here too.")
                     .arg(QFileInfo(path).fileName()));
    box->button(QMessageBox::Yes)->setText(tr("&Reload"));
    box->button(QMessageBox::No)->setText(tr("&Keep Mine"));
    box->setDefaultButton(QMessageBox::No);
    connect(box->button(QMessageBox::Yes), &QAbstractButton::clicked, this, [this, path] { reload(path); });
    box->open();
}

void RuleFiles::reload(const QString& path) {
    const auto found = links_.find(path);
    if (found == links_.end()) {
        return;
    }
    Link& known = found->second;
    try {
        const std::string text = readRuleFile(toPath(path));
        if (bench_.document.edit(tr("Reload Rule"),
                                 [&](Scenario& scenario) { writeRule(scenario, known.rule, text); })) {
            known.text = text;
            const std::optional<lang::RuleError> mistake =
                mistakeIn(bench_.document.scenario(), known.rule, text);
            const QString file = QFileInfo(path).fileName();
            bench_.showMessage(mistake ? file + ':' + toQt(mistake->what()) : tr("Reloaded “%1”.").arg(file));
        }
    } catch (const std::exception& error) {
        bench_.showMessage(reasonOf(error));
    }
}

} // namespace chaselab::internal::ui
