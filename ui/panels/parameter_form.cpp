#include "ui/panels/parameter_form.h"

#include "ui/common/icons.h"
#include "ui/document/scenario_document.h"
#include "ui/panels/parameter_editor.h"

#include <QToolButton>
#include <QVBoxLayout>

namespace chaselab::internal::ui {

namespace {

bool editsParameter(const ParameterEditor* editor, const Parameter& parameter) {
    return editor->parameter().path == parameter.path && *editor->parameter().spec == *parameter.spec;
}

void collectTabStops(const QLayout& layout, QWidgetList& stops) {
    for (int index = 0; index < layout.count(); ++index) {
        QWidget* widget = layout.itemAt(index)->widget();
        const QLayout* inner = widget != nullptr ? widget->layout() : layout.itemAt(index)->layout();
        if (widget != nullptr && (widget->focusPolicy() & Qt::TabFocus) != 0) {
            stops << widget;
        } else if (inner != nullptr) {
            collectTabStops(*inner, stops);
        }
    }
}

} // namespace

ParameterForm::ParameterForm(ScenarioDocument& document, Lister list, QWidget* parent)
    : QWidget(parent), document_(document), list_(std::move(list)), column_(new QVBoxLayout(this)) {
    column_->setContentsMargins(12, 10, 12, 10);
    column_->setSpacing(2);
    addSection(ParamSection::Main, {});
    addSection(ParamSection::Limits, tr("Limits"));
    addSection(ParamSection::Level, tr("Walls and crowds"));
    addSection(ParamSection::Fight, tr("Fight"));
    addSection(ParamSection::Encounter, tr("Waves and prey"));
    addSection(ParamSection::Start, tr("Start"));
    addSection(ParamSection::Advanced, tr("Advanced"));
    column_->addStretch(1);
    connect(&document, &ScenarioDocument::replaced, this, [this] {
        revealIfInUse(ParamSection::Limits);
        revealIfInUse(ParamSection::Fight);
        revealIfInUse(ParamSection::Encounter);
    });
    connect(&document, &ScenarioDocument::currentGroupChanged, this,
            [this] { revealIfInUse(ParamSection::Encounter); });
    connect(&document, &ScenarioDocument::changed, this, &ParameterForm::follow);
    connect(&document, &ScenarioDocument::currentGroupChanged, this, &ParameterForm::follow);
    follow();
}

void ParameterForm::addExtra(QWidget* widget) {
    column_->insertWidget(column_->indexOf(sections_.at(ParamSection::Limits).header), widget);
    orderTabs();
}

void ParameterForm::addUnder(const std::string& key, QWidget* widget) {
    sections_.at(ParamSection::Main).rows->addWidget(widget);
    under_[key] = widget;
    rebuild(shownParameters());
}

void ParameterForm::Section::setOpen(bool open) const {
    body->setVisible(open);
    header->setIcon(standardIcon(open ? Icon::Expanded : Icon::Collapsed));
}

/// A limit or a spawner that is folded away would change the chase for no reason that the user can see.
void ParameterForm::revealIfInUse(ParamSection which) {
    const bool inUse = std::ranges::any_of(list_(), [&](const Parameter& parameter) {
        const ParamSpec& spec = *parameter.spec;
        if (spec.section != which || (!spec.isOptional() && spec.kind != ParamKind::Flag)) {
            return false;
        }
        const ParamValue value = getParameter(document_.scenario(), parameter.path);
        return value != ParamValue() && value != ParamValue(false);
    });
    sections_.at(which).setOpen(inUse);
}

void ParameterForm::addSection(ParamSection which, const QString& title) {
    Section& section = sections_[which];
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
    std::erase_if(parameters, [](const Parameter& parameter) {
        return parameter.spec->section == ParamSection::Hidden || !parameter.isUsed;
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
        const Section& section = sections_.at(parameter.spec->section);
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
    QWidgetList stops{this};
    collectTabStops(*column_, stops);
    setFocusPolicy(Qt::TabFocus); // Only a widget that takes the focus can anchor the order.
    for (qsizetype index = 1; index < stops.size(); ++index) {
        setTabOrder(stops[index - 1], stops[index]);
    }
    setFocusPolicy(Qt::NoFocus);
}

} // namespace chaselab::internal::ui
