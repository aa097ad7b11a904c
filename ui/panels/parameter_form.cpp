#include "ui/panels/parameter_form.h"

#include "ui/common/icons.h"
#include "ui/common/widgets.h"
#include "ui/document/scenario_document.h"
#include "ui/panels/parameter_editor.h"

#include <QToolButton>
#include <QVBoxLayout>

#include <set>

namespace chaselab::internal::ui {

namespace {

bool editsParameter(const ParameterEditor* editor, const Parameter& parameter) {
    return editor->parameter().path == parameter.path && *editor->parameter().spec == *parameter.spec;
}

} // namespace

ParameterForm::ParameterForm(ScenarioDocument& document, Lister list, QWidget* parent)
    : QWidget(parent), document_(document), list_(std::move(list)), column_(new QVBoxLayout(this)) {
    column_->setContentsMargins(12, 10, 12, 10);
    column_->setSpacing(2);
    for (int topic = 0; topic <= static_cast<int>(Topic::Advanced); ++topic) {
        addSection(static_cast<Topic>(topic));
    }
    column_->addStretch(1);
    connect(&document, &ScenarioDocument::replaced, this, &ParameterForm::openSectionsInUse);
    connect(&document, &ScenarioDocument::currentGroupChanged, this, &ParameterForm::openSectionsInUse);
    connect(&document, &ScenarioDocument::changed, this, &ParameterForm::follow);
    connect(&document, &ScenarioDocument::currentGroupChanged, this, &ParameterForm::follow);
    follow();
}

void ParameterForm::addExtra(QWidget* widget) {
    column_->insertWidget(column_->indexOf(sections_.at(Topic::Moves).header), widget);
    orderTabs();
}

void ParameterForm::addUnder(const std::string& key, QWidget* widget) {
    sections_.at(Topic::Main).rows->addWidget(widget);
    under_[key] = widget;
    rebuild(shownParameters());
}

void ParameterForm::Section::setOpen(bool open) const {
    body->setVisible(open);
    header->setIcon(standardIcon(open ? Icon::Expanded : Icon::Collapsed));
    header->setAccessibleDescription(open ? tr("Open") : tr("Folded"));
}

/// A limit or a spawner that is folded away would change the chase for no reason that the user can see.
void ParameterForm::openSectionsInUse() {
    revealed_.clear();
    std::set<Topic> inUse;
    for (const Parameter& parameter : shownParameters()) {
        const ParamSpec& spec = *parameter.spec;
        // The canvas shows where a body starts and what it sees.
        if (spec.section != ParamSection::Start && spec.section != ParamSection::Level &&
            (spec.isOptional() || spec.kind == ParamKind::Flag || spec.key == "damage")) {
            const ParamValue value = getParameter(document_.scenario(), parameter.path);
            if (value != ParamValue() && value != ParamValue(false) && value != ParamValue(0.0)) {
                inUse.insert(topicOf(spec));
            }
        }
    }
    for (const auto& [topic, section] : sections_) {
        if (topic != Topic::Main && topic != Topic::Advanced) {
            section.setOpen(inUse.contains(topic));
        }
    }
}

ParameterEditor* ParameterForm::reveal(const std::string& path) {
    revealed_ = path;
    follow();
    for (ParameterEditor* editor : editors_) {
        if (editor->parameter().path == path) {
            if (const Section& section = sections_.at(topicOf(*editor->parameter().spec));
                section.header != nullptr) {
                section.setOpen(true);
            }
            return editor;
        }
    }
    return nullptr;
}

void ParameterForm::addSection(Topic topic) {
    const QString title = titleOf(topic);
    Section& section = sections_[topic];
    section.body = new QWidget(this);
    section.rows = new QVBoxLayout(section.body);
    section.rows->setContentsMargins(0, 2, 0, 8);
    section.rows->setSpacing(6);
    if (!title.isEmpty()) {
        auto* header = new QToolButton(this);
        header->setText(title);
        header->setAccessibleName(title);
        header->setIcon(standardIcon(Icon::Collapsed));
        header->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        header->setAutoRaise(true);
        header->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        QFont bold = header->font();
        bold.setBold(true);
        header->setFont(bold);
        connect(header, &QToolButton::clicked, this,
                [&section] { section.setOpen(section.body->isHidden()); });
        section.header = header;
        section.body->hide();
        column_->addWidget(header);
    }
    column_->addWidget(section.body);
}

std::vector<Parameter> ParameterForm::shownParameters() const {
    std::vector<Parameter> parameters = list_();
    std::erase_if(parameters, [this](const Parameter& parameter) {
        return parameter.spec->section == ParamSection::Hidden ||
               (!parameter.isUsed && parameter.path != revealed_);
    });
    return parameters;
}

void ParameterForm::follow() {
    const std::vector<Parameter> parameters = shownParameters();
    if (!std::ranges::equal(editors_, parameters, editsParameter)) {
        rebuild(parameters);
    }
    for (ParameterEditor* editor : editors_) {
        editor->refresh();
    }
}

/// Keeps the editors that still apply, so that the one in use keeps the focus.
void ParameterForm::rebuild(const std::vector<Parameter>& parameters) {
    std::vector<ParameterEditor*> spare = std::exchange(editors_, {});
    for (ParameterEditor* editor : spare) {
        editor->parentWidget()->layout()->removeWidget(editor);
    }
    for (const auto& under : under_) {
        under.second->parentWidget()->layout()->removeWidget(under.second);
        under.second->setVisible(std::ranges::any_of(
            parameters, [&under](const Parameter& parameter) { return isSetting(parameter, under.first); }));
    }
    for (const Parameter& parameter : parameters) {
        const Section& section = sections_.at(topicOf(*parameter.spec));
        const auto kept = std::ranges::find_if(
            spare, [&](const ParameterEditor* editor) { return editsParameter(editor, parameter); });
        editors_.push_back(kept != spare.end() ? *kept
                                               : new ParameterEditor(document_, parameter, section.body));
        std::erase(spare, editors_.back());
        section.rows->addWidget(editors_.back());
        editors_.back()->show();
        if (under_.contains(parameter.spec->key) && isSetting(parameter, parameter.spec->key)) {
            section.rows->addWidget(under_.at(parameter.spec->key));
        }
    }
    for (ParameterEditor* editor : spare) {
        editor->retire();
    }
    for (const auto& [which, section] : sections_) {
        if (section.header != nullptr) {
            section.header->setVisible(section.rows->count() > 0);
        }
    }
    orderTabs();
}

/// Qt puts new widgets at the end of the whole window's tab order.
void ParameterForm::orderTabs() {
    setFocusPolicy(Qt::TabFocus); // Only a widget that takes the focus can anchor the order.
    tabInOrder(*column_, this);
    setFocusPolicy(Qt::NoFocus);
}

} // namespace chaselab::internal::ui
